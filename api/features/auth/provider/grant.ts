import grant from 'grant-koa';
import { config, type OidcConfig } from '@api/config/config';
import type { SessionData } from '@api/db/models/session';
import { PROVIDER_TIMEOUT_MS, type Provider } from './discovery';

type Pending = SessionData['grant'];

export interface ProviderAnswer {
  id_token?: string;
  /** `{ error }` if the request for the profile failed. The tokens may still be good. */
  profile?: Record<string, unknown>;
  error?: unknown;
}

interface Outcome {
  location: string;
  pending: Pending;
  answer: ProviderAnswer;
}

function settingsFor(oidc: OidcConfig, provider: Provider): Parameters<typeof grant>[0] {
  const usesBasic =
    provider.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
  return {
    request: { timeout: PROVIDER_TIMEOUT_MS },
    config: {
      oidc: {
        oauth: 2,
        authorize_url: provider.authorization_endpoint,
        access_url: provider.token_endpoint,
        profile_url: provider.userinfo_endpoint,
        redirect_uri: `${config().publicUrl}/api/callback`,
        key: oidc.clientId,
        // Providers decode a secret that comes in the header, and grant does not encode it.
        secret: usesBasic ? encodeURIComponent(oidc.clientSecret) : oidc.clientSecret,
        token_endpoint_auth_method: usesBasic ? 'client_secret_basic' : 'client_secret_post',
        scope: 'openid profile email',
        state: true,
        nonce: true,
        pkce: true,
        transport: 'state',
        response: ['tokens', 'profile'],
      },
    },
  };
}

/**
 * Runs one step of grant's middleware: the first with no `callback`, the second with one.
 *
 * It is not mounted, and never sees the real request. Given a callback with no `code`, under any
 * spelling of its path, grant would take the query string for the provider's answer.
 */
export async function runGrant(
  oidc: OidcConfig,
  provider: Provider,
  callback?: { code: string; state: string; pending: Pending },
): Promise<Outcome> {
  let location = '';
  const ctx = {
    method: 'GET',
    originalUrl: callback ? '/connect/oidc/callback' : '/connect/oidc',
    request: { query: callback && { code: callback.code, state: callback.state } },
    response: { redirect: (url: string) => (location = url) },
    session: { grant: callback?.pending },
    state: {} as { grant?: { response?: ProviderAnswer } },
  };
  await grant(settingsFor(oidc, provider))(ctx, () => Promise.resolve());
  return { location, pending: ctx.session.grant, answer: ctx.state.grant?.response ?? {} };
}
