import { jwtVerify } from 'jose';
import type { Provider } from './discovery';
import type { ProviderAnswer } from './grant';

export interface Identity {
  /** Issuer and subject: the only claims that identify a person permanently. */
  providerKey: string;
  claims: Record<string, unknown>;
}

/** Drops null and empty claims from the profile, so that they do not override the id token's. */
function filled(profile: Identity['claims']): Identity['claims'] {
  return Object.fromEntries(
    Object.entries(profile).filter(([, value]) => value !== null && value !== ''),
  );
}

/** grant checks an id token's audience and nonce, but not its signature, issuer or expiry. */
export async function verifyIdentity(
  { id_token: idToken, profile, error }: ProviderAnswer,
  { keys, issuer }: Provider,
  expected: { clientId: string; nonce: string },
): Promise<Identity> {
  if (error) throw new Error(`The code was not exchanged: ${JSON.stringify(error)}`);
  if (!idToken) throw new Error('The provider sent no id token');
  const { payload } = await jwtVerify(idToken, keys, {
    issuer,
    audience: expected.clientId,
    requiredClaims: ['exp', 'iat'],
    clockTolerance: 60,
  });
  if (!payload.sub || typeof payload.sub !== 'string') throw new Error('The id token names nobody');
  if (payload.nonce !== expected.nonce) throw new Error('The id token is for another sign-in');
  if ((payload.azp ?? expected.clientId) !== expected.clientId) {
    throw new Error('The id token was issued to another client');
  }
  return {
    providerKey: `${issuer} ${payload.sub}`,
    claims: profile?.sub === payload.sub ? { ...payload, ...filled(profile) } : payload,
  };
}
