import { foldName, isReservedName } from '@common/names';
import { isDuplicateKey } from '@api/db/errors';
import type { UserRecord } from '@api/db/models/user';
import { conflict, type HttpError } from '@api/system/http-errors';

function taken(field: 'username' | 'email'): HttpError {
  const message =
    field === 'username' ? 'That username is taken' : 'That e-mail address already has an account';
  return conflict(message, field);
}

export function usernameFields(name: string): Pick<UserRecord, 'username' | 'usernameKey'> {
  if (isReservedName(name)) throw taken('username');
  return { username: name.normalize('NFC'), usernameKey: foldName(name) };
}

export function emailFields(email: string | null): Pick<UserRecord, 'email' | 'emailKey'> {
  return { email, emailKey: email && foldName(email) };
}

/** The unique indexes decide who gets a name, since a look-up first could be overtaken. */
export function refuseTakenName(error: unknown): never {
  if (!isDuplicateKey(error)) throw error;
  const { keyPattern } = error as { keyPattern: object };
  throw taken('emailKey' in keyPattern ? 'email' : 'username');
}
