import { isReservedName } from '@common/names';
import { ACCOUNT_LIMITS, isUsername } from '@common/accounts';
import type { Identity } from './identity';

/** How many digits are kept free for the number that is added to a name already taken. */
export const SUFFIX_DIGITS = 5;

/** Entra ID's name for a guest, `ann_home.example#EXT#`, with or without its hashes. */
const GUEST_SUFFIX = /_[^_]+[#_]EXT[#_]$/;
/** A domain before a backslash, as from AD FS, or a home provider, as in `live.com#ann`. */
const PREFIX = /^.*\\|^[\w-]+\.[\w.-]+#/;
/** What some providers give as the sign-in name of a person who has none. */
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** The person's own name in a claim, without their organisation's domain. */
function toUsername(claim: unknown): string {
  if (typeof claim !== 'string') return '';
  const text = claim.trim().slice(0, ACCOUNT_LIMITS.emailLength).normalize('NFC');
  const [local = ''] = text.split('@');
  const name = local.replace(GUEST_SUFFIX, '').replace(PREFIX, '');
  if (UUID.test(name)) return '';
  const characters = name.replace(/\s+/g, '_').match(/[\p{L}\p{M}\p{Nd}._-]/gu) ?? [];
  return characters.slice(0, ACCOUNT_LIMITS.usernameLength - SUFFIX_DIGITS).join('');
}

/** The first claim that gives a usable name. Providers differ, and AD FS sends no standard one. */
export function wantedUsername(claims: Identity['claims']): string {
  const fullName = [claims.given_name, claims.family_name].filter(
    (part) => typeof part === 'string',
  );
  const candidates = [
    claims.preferred_username,
    claims.name,
    claims.email,
    claims.upn,
    claims.unique_name,
    claims.nickname,
    fullName.join(' '),
  ];
  // AD FS sends a list where the directory has several values.
  const names = candidates.flat().map(toUsername);
  return names.find((name) => isUsername(name) && !isReservedName(name)) ?? 'member';
}
