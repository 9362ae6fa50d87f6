import { ApiError, messageOf } from '@web/data/api-error';

/** A failed upload. It reads well as it is, and is reported like any refusal by the server. */
export class UploadError extends ApiError {
  constructor(message: string, status = 400) {
    super(status, JSON.stringify({ message }));
    this.message = message;
  }
}

export function asUploadError(error: unknown, fallback: string): UploadError {
  const isSignedOut = error instanceof ApiError && error.status === 401;
  return new UploadError(messageOf(error, fallback), isSignedOut ? 401 : 400);
}
