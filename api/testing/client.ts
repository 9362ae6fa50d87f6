import type { User } from '@common/schemas/users';

export interface Answer<T = unknown> {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, else the text. */
  body: T;
}

type RequestHeaders = Record<string, string>;

interface Site {
  url: string;
  checkAnswer?: (method: string, path: string, answer: Answer) => void;
}

/** One person's HTTP client. It keeps cookies, and follows no redirect. */
export class Client {
  private readonly cookies = new Map<string, string>();

  constructor(private readonly site: Site) {}

  get url(): string {
    return this.site.url;
  }

  get cookie(): string {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  async request<T>(
    method: string,
    path: string,
    body?: unknown,
    headers: RequestHeaders = {},
  ): Promise<Answer<T>> {
    const response = await fetch(new URL(path, this.url), {
      method,
      redirect: 'manual',
      headers: {
        ...(this.cookie && { cookie: this.cookie }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value && !line.includes('Jan 1970')) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const text = await response.text();
    const isJson =
      text !== '' && response.headers.get('content-type')?.startsWith('application/json');
    const answer = {
      status: response.status,
      headers: response.headers,
      body: (isJson ? JSON.parse(text) : text) as T,
    };
    this.site.checkAnswer?.(method, new URL(path, this.url).pathname, answer);
    return answer;
  }

  get<T>(path: string, headers?: RequestHeaders): Promise<Answer<T>> {
    return this.request('GET', path, undefined, headers);
  }

  post<T>(path: string, body?: unknown, headers?: RequestHeaders): Promise<Answer<T>> {
    return this.request('POST', path, body, headers);
  }

  put<T>(path: string, body?: unknown, headers?: RequestHeaders): Promise<Answer<T>> {
    return this.request('PUT', path, body, headers);
  }

  delete<T>(path: string, body?: unknown, headers?: RequestHeaders): Promise<Answer<T>> {
    return this.request('DELETE', path, body, headers);
  }
}

export type Member = Client & { user: User };

/** The body of an answer that must have succeeded. */
export async function ok<T>(answering: Promise<Answer<T>>): Promise<T> {
  const { status, body } = await answering;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}
