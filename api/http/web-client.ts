import { readFileSync } from 'node:fs';
import path from 'node:path';
import { send } from '@koa/send';
import type { Context, Middleware, Next } from 'koa';
import { config } from '@api/config/config';
import { HttpError, notFound } from '@api/system/http-errors';

const STATIC_FILE = /^\/(?:assets\/)?[\w-][\w.-]*\.(?:js|css|woff2?|svg|png|ico|webp|webmanifest)$/;

/** Whether a path is for programs, and so is never answered with the client's page. */
export function isDataPath(requested: string): boolean {
  return /^\/(?:api|objects)\//.test(requested);
}

/** Serves the built files. Those under /assets have their content's hash in the name. */
export async function serveAssets(ctx: Context, next: Next): Promise<void> {
  if (!STATIC_FILE.test(ctx.path) || !['GET', 'HEAD'].includes(ctx.method)) {
    await next();
    return;
  }
  const isHashed = ctx.path.startsWith('/assets/');
  ctx.set('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  ctx.vary('Accept-Encoding');
  await send(ctx, ctx.path, { root: config().webDir }).catch(() => {
    throw notFound('File');
  });
}

/** What the server adds to the client's page. Every part is HTML, already escaped. */
export interface PageParts {
  status: number;
  title: string;
  head: string;
  text: string;
  /** Its reader sees what a guest does not, so Back must not find it after they sign out. */
  isConfidential?: boolean;
}

function readTemplate(): string {
  try {
    // Read each time, since a new build may replace it. An async read could queue behind other work.
    return readFileSync(path.join(config().webDir, 'index.html'), 'utf8');
  } catch {
    throw new HttpError(503, 'The web client is not built. Run: npm run build');
  }
}

/** Answers every address that no route took with the client's page. */
export function servePages(describePage: (ctx: Context) => Promise<PageParts>): Middleware {
  return async (ctx) => {
    if (
      /^\/(?:api|assets|objects)(?:\/|$)/i.test(ctx.path) ||
      !['GET', 'HEAD'].includes(ctx.method)
    ) {
      throw notFound('Route');
    }
    const page = await describePage(ctx);
    ctx.status = page.status;
    ctx.type = 'html';
    ctx.set('Cache-Control', page.isConfidential ? 'private, no-store' : 'private, no-cache');
    // Functions, because a `$&` in a member's text would mean something in a replacement string.
    ctx.body = readTemplate()
      .replace(/<title>.*?<\/title>/s, () => `<title>${page.title}</title>`)
      .replace('<!--page-head-->', () => page.head)
      .replace('<!--page-text-->', () => page.text);
  };
}
