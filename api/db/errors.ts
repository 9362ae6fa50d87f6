import { mongo } from 'mongoose';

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

export function isDatabaseUnavailable(error: unknown): boolean {
  if (error instanceof DatabaseUnavailableError) return true;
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
