interface ErrorBody {
  message?: unknown;
  errors?: Record<string, string>;
}

function parseBody(body: string): ErrorBody {
  try {
    return (JSON.parse(body) as ErrorBody | null) ?? {};
  } catch {
    // A proxy's error page.
    return {};
  }
}

/** An unsuccessful answer. Its `message` is for the console; people are shown `messageOf`. */
export class ApiError extends Error {
  readonly status: number;
  /** The server's own words, if the answer came from it. */
  readonly reason: string | undefined;
  /** What is wrong with each field, for a 400. */
  readonly errors: Record<string, string>;

  constructor(status: number, body: string, statusText = '') {
    super(`${status}: ${body || statusText}`);
    const { message, errors = {} } = parseBody(body);
    this.status = status;
    this.reason = typeof message === 'string' ? message : undefined;
    this.errors = errors;
  }
}

/** No answer came at all. */
export class NetworkError extends Error {}

/** The page itself would not send something; the message tells the person why. */
export class Refusal extends Error {
  readonly title: string;

  constructor(message: string, title = 'Error') {
    super(message);
    this.title = title;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** Whether the forum, rather than the request, is at fault, so that trying later may work. */
export function isOutage(error: unknown): boolean {
  return error instanceof NetworkError || hasStatus(error, 502, 503, 504);
}

/** What to tell a person about a failure. */
export function messageOf(error: unknown, fallback: string): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof ApiError && error.reason && error.status !== 500) return error.reason;
  return isOutage(error) ? `${fallback}. The forum cannot be reached; try again soon.` : fallback;
}
