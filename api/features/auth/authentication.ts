import type { IncomingMessage } from 'node:http';
import type Koa from 'koa';
import type { Viewer } from '@api/http/viewer';

/** The middleware that loads the session or token and calls `setViewer`. */
export function authentication(_app: Koa): Koa.Middleware[] {
  return [];
}

/** The member behind a socket's handshake. */
export function identify(_request: IncomingMessage): Promise<Viewer | null> {
  return Promise.resolve(null);
}
