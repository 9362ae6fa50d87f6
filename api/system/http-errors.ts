interface Details {
  /** Messages by field. */
  errors?: Record<string, string>;
  retryAfterSeconds?: number;
}

/** A refusal whose message is meant for the person who asked. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

export function badRequest(message: string, field?: string): HttpError {
  return new HttpError(400, message, { errors: field ? { [field]: message } : {} });
}

export function unauthorized(): HttpError {
  return new HttpError(401, 'Unauthorized');
}

export function forbidden(message: string): HttpError {
  return new HttpError(403, message);
}

export function notFound(what: string): HttpError {
  return new HttpError(404, `${what} not found`);
}

export function conflict(message: string, field?: string): HttpError {
  return new HttpError(409, message, field ? { errors: { [field]: message } } : {});
}

export function tooManyRequests(what: string, retryAfterMs: number): HttpError {
  const seconds = Math.max(1, Math.ceil(retryAfterMs / 1000));
  const [amount, unit] =
    seconds < 120 ? [seconds, 'second' as const] : [Math.ceil(seconds / 60), 'minute' as const];
  const when = new Intl.RelativeTimeFormat('en').format(amount, unit);
  return new HttpError(429, `Too many ${what}. Try again ${when}.`, { retryAfterSeconds: seconds });
}
