import { codeOf } from '@api/system/errors';
import { HttpError } from '@api/system/http-errors';
import { log } from '@api/system/log';

const FULL_CODES = new Set<unknown>(['ENOSPC', 'EDQUOT', 'QuotaExceeded', 'XMinioStorageFull']);

/** Logs why the store failed, and gives the refusal that a member should see. */
export function storageError(cause: unknown): HttpError {
  log.error({ err: cause }, 'The file storage failed');
  const message = FULL_CODES.has(failureName(cause))
    ? "The forum's file storage is full. Please tell an admin."
    : "The forum's file storage is out of reach. Please try again in a moment.";
  return Object.assign(new HttpError(503, message, { retryAfterSeconds: 30 }), { cause });
}

/** Node names a failure in `code`, the S3 client in `name`. */
export function failureName(error: unknown): unknown {
  return codeOf(error) ?? (error instanceof Error ? error.name : undefined);
}
