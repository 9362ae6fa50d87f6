import { hasStatus, messageOf, Refusal } from '@web/data/api-error';

/** Uppy shows a failure by its `message`, so that must be fit for people. */
export function asUploadError(error: unknown, fallback: string): Error {
  // It stays a 401, so that sending the form leads to signing in.
  if (hasStatus(error, 401)) return Object.assign(error, { message: 'You are logged out' });
  return new Refusal(messageOf(error, fallback));
}
