import { createRemoteJWKSet, type JWTVerifyGetKey } from 'jose';
import { LRUCache } from 'lru-cache';
import { array, object, string, type InferType } from 'yup';
import { HOUR_MS } from '@common/durations';

export const PROVIDER_TIMEOUT_MS = 10_000;

const documentSchema = object({
  issuer: string().required(),
  authorization_endpoint: string().required(),
  token_endpoint: string().required(),
  jwks_uri: string().required(),
  userinfo_endpoint: string(),
  token_endpoint_auth_methods_supported: array(string()),
});

export type Provider = InferType<typeof documentSchema> & { keys: JWTVerifyGetKey };

const withoutSlash = (url: string): string => url.replace(/\/$/, '');

async function fetchProvider(issuer: string): Promise<Provider> {
  const url = `${withoutSlash(issuer)}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const document = documentSchema.validateSync(await response.json(), { strict: true });
  if (withoutSlash(document.issuer) !== withoutSlash(issuer)) {
    throw new Error(`OIDC_ISSUER is ${issuer}, but the provider calls itself ${document.issuer}`);
  }
  return { ...document, keys: createRemoteJWKSet(new URL(document.jwks_uri)) };
}

const providers = new LRUCache<string, Provider>({
  max: 1,
  ttl: HOUR_MS,
  fetchMethod: fetchProvider,
});

/** Runs at the first sign-in, not at start, so that the forum starts while the provider is down. */
export function discover(issuer: string): Promise<Provider> {
  return providers.forceFetch(issuer);
}
