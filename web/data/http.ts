import { ApiError, hasStatus, isOutage, NetworkError } from './api-error';
import { checkHealth } from './health';
import { jittered } from './random';

type Query = Record<string, string | number | boolean | null | undefined>;

interface RequestOptions {
  query?: Query;
  body?: unknown;
  headers?: Record<string, string>;
  /** Makes a POST safe to repeat, so that it is retried like any other request. */
  idempotencyKey?: string;
  /** For a write that sets a state, and so does no harm when it is retried. */
  isRepeatable?: boolean;
  /** For a small write that must still be sent if the page closes. */
  keepalive?: boolean;
  signal?: AbortSignal;
  /** Once it is aborted no retry starts, but a try that is under way still gets its answer. */
  stopRetries?: AbortSignal;
}

export interface Page<T> {
  items: T[];
  total: number;
  /** The address of the next page, to pass to `getPage`. */
  next: string | null;
}

// Long enough to ride out the restart of a server behind a proxy.
const RETRY_DELAYS_MS = [250, 750, 2000];
const TIMEOUT_MS = 30_000;

export function withQuery(path: string, query: Query = {}): string {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null && value !== '') params.set(name, String(value));
  }
  const text = params.toString();
  return text ? `${path}?${text}` : path;
}

interface Answer {
  text: string;
  headers: Headers;
}

async function sendOnce(method: string, path: string, options: RequestOptions): Promise<Answer> {
  const { query, body, idempotencyKey, signal } = options;
  const headers = new Headers(options.headers);
  if (method !== 'GET') headers.set('Content-Type', 'application/json');
  if (idempotencyKey) headers.set('Idempotency-Key', idempotencyKey);

  const asNetworkError = (cause: unknown): never => {
    throw signal?.aborted ? cause : new NetworkError(`No answer to ${method} ${path}`, { cause });
  };
  const response = await fetch(withQuery(path, query), {
    // After Back, a browser would otherwise use what it kept without asking if that has changed.
    cache: 'no-cache',
    keepalive: options.keepalive,
    method,
    headers,
    body: body === undefined ? undefined : JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
  }).catch(asNetworkError);
  const text = await response.text().catch(asNetworkError);
  if (!response.ok) throw new ApiError(response.status, text, response.statusText);
  return { text, headers: response.headers };
}

/**
 * A 503 with a message is the forum's final answer. One without is from a proxy whose server is
 * down.
 */
function isWorthRetrying(error: unknown): boolean {
  return isOutage(error) && !(hasStatus(error, 503) && error.reason);
}

async function send(method: string, path: string, options: RequestOptions): Promise<Answer> {
  const mayRetry = method === 'GET' || options.isRepeatable === true || 'idempotencyKey' in options;
  const delays = mayRetry ? [...RETRY_DELAYS_MS] : [];
  for (;;) {
    try {
      return await sendOnce(method, path, options);
    } catch (error) {
      const delay = isWorthRetrying(error) ? delays.shift() : undefined;
      if (delay === undefined) {
        if (isOutage(error)) checkHealth();
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, jittered(delay)));
      if (options.stopRetries?.aborted) throw error;
    }
  }
}

function caller(method: string): <T = void>(path: string, options?: RequestOptions) => Promise<T> {
  return async <T>(path: string, options: RequestOptions = {}) => {
    const { text } = await send(method, path, options);
    return (text ? JSON.parse(text) : undefined) as T;
  };
}

async function getPage<T>(path: string, options: RequestOptions = {}): Promise<Page<T>> {
  const { text, headers } = await send('GET', path, options);
  const items = JSON.parse(text) as T[];
  const link = /<([^>]*)>;\s*rel="next"/.exec(headers.get('Link') ?? '')?.[1];
  // Only the path is used, since the server's own host name may differ from the one in the browser.
  const next = link ? new URL(link, location.href) : null;
  return {
    items,
    total: Number(headers.get('X-Total-Count') ?? items.length),
    next: next && next.pathname + next.search,
  };
}

/** Switches something on with PUT or off with DELETE. */
function toggle<T>(path: string, isOn: boolean): Promise<T> {
  return caller(isOn ? 'PUT' : 'DELETE')<T>(path, { isRepeatable: true });
}

export const http = {
  get: caller('GET'),
  post: caller('POST'),
  put: caller('PUT'),
  delete: caller('DELETE'),
  getPage,
  toggle,
};
