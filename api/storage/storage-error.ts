const FULL_CODES = new Set(['ENOSPC', 'EDQUOT', 'QuotaExceeded', 'XMinioStorageFull']);

/** The store failed, through no fault of the request. The message is fit to show to a member. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    super(
      FULL_CODES.has(codeOf(cause))
        ? "The forum's file storage is full. Please tell an admin"
        : "The forum's file storage is out of reach. Please try again in a moment",
      { cause },
    );
    this.name = 'StorageError';
  }
}

/** Node names a failure in `code`, the S3 client in `name`. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return 'code' in error && typeof error.code === 'string' ? error.code : error.name;
}
