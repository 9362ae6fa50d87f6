import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { decodeJwt, exportJWK, generateKeyPair, SignJWT, type JWTPayload } from 'jose';
import Provider from 'oidc-provider';
import type { OidcConfig } from '@api/config/config';
import { Client } from './client';

export interface TestProvider {
  settings: OidcConfig;
  /** The claims of each account, by subject. */
  people: Map<string, object>;
  /** What to do wrong, in the answers from now on. */
  faults: { idToken?: (claims: JWTPayload) => Promise<string | undefined>; profile?: object };
  /** Signs with the provider's own key. */
  sign: (claims: JWTPayload) => Promise<string>;
  /** Follows an authorization address as this person, and returns the callback address. */
  approve: (url: string, subject: string) => Promise<string>;
  stop: () => void;
}

/** A real OpenID provider on loopback, which signs in whoever the `X-Subject` header names. */
export async function startProvider(forumUrl: string): Promise<TestProvider> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const settings = { issuer, clientId: 'forum', clientSecret: 'a+b/c%d=e~f', label: 'Plant SSO' };
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const people = new Map<string, object>();
  const faults: TestProvider['faults'] = {};

  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: settings.clientId,
        client_secret: settings.clientSecret,
        redirect_uris: [`${forumUrl}/api/callback`],
      },
    ],
    jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: 'test' }] },
    cookies: { keys: ['test'] },
    claims: {
      email: ['email', 'email_verified'],
      profile: ['preferred_username', 'name', 'given_name', 'family_name'],
    },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_ctx, sub) => ({ accountId: sub, claims: () => ({ ...people.get(sub), sub }) }),
  });
  provider.use(async (ctx, next) => {
    if (ctx.path.startsWith('/interaction/')) {
      const accountId = ctx.get('X-Subject');
      const grant = new provider.Grant({ accountId, clientId: settings.clientId });
      grant.addOIDCScope('openid profile email');
      const result = accountId
        ? { login: { accountId }, consent: { grantId: await grant.save() } }
        : { error: 'access_denied' };
      ctx.redirect(await provider.interactionResult(ctx.req, ctx.res, result));
      return;
    }
    await next();
    const body = ctx.body as { id_token?: string };
    if (ctx.path === '/token' && faults.idToken && body.id_token)
      body.id_token = await faults.idToken(decodeJwt(body.id_token));
    if (ctx.path === '/me' && faults.profile) ctx.body = faults.profile;
  });
  const handle = provider.callback();
  server.on('request', (request, response) => void handle(request, response));

  async function approve(url: string, subject: string): Promise<string> {
    const browser = new Client({ url: issuer });
    while (url.startsWith(`${issuer}/`)) {
      const { headers, body } = await browser.get<string>(url, { 'X-Subject': subject });
      const location = headers.get('location');
      if (!location) throw new Error(`The provider answered ${body}`);
      url = new URL(location, issuer).href;
    }
    return url;
  }

  return {
    settings,
    people,
    faults,
    approve,
    sign: (claims) =>
      new SignJWT(claims).setProtectedHeader({ alg: 'RS256', kid: 'test' }).sign(privateKey),
    stop: () => server.close().closeAllConnections(),
  };
}
