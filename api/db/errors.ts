import { mongo } from 'mongoose';
import { codeOf } from '@api/system/errors';

export class DatabaseUnavailableError extends Error {}

/** The server is stepping down, shutting down, out of time or out of disk. */
const PASSING_CODES = new Set([
  28, 50, 64, 91, 134, 189, 262, 290, 10107, 11600, 11602, 13435, 13436, 14031,
]);
const RETRY_LABELS = [
  'TransientTransactionError',
  'UnknownTransactionCommitResult',
  'RetryableWriteError',
];

/** The driver wraps every failure of a socket, but for a write to one just closed or reset. */
function isFailedSend(error: unknown): boolean {
  const isWrite = error instanceof Error && 'syscall' in error && error.syscall === 'write';
  // Node raises EPIPE itself, with no system call, once it knows that the other end has closed.
  return codeOf(error) === 'EPIPE' || (isWrite && codeOf(error) === 'ECONNRESET');
}

export function isDatabaseUnavailable(error: unknown): boolean {
  if (error instanceof DatabaseUnavailableError || isFailedSend(error)) return true;
  if (!(error instanceof mongo.MongoError)) return false;
  return (
    error instanceof mongo.MongoNetworkError ||
    error instanceof mongo.MongoServerSelectionError ||
    error instanceof mongo.MongoOperationTimeoutError ||
    PASSING_CODES.has(Number(error.code)) ||
    RETRY_LABELS.some((label) => error.hasErrorLabel(label))
  );
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof mongo.MongoServerError && error.code === 11000;
}
