import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context, Middleware } from 'koa';
import { Registry } from 'prom-client';
import { isDataPath } from '@api/http/web-client';
import { unauthorized } from '@api/system/http-errors';
import { requestSeconds } from '@api/system/instruments';
import { readMetrics, watchProcess } from './state';

const PATH = '/metrics';
const METHODS = new Set(['GET', 'HEAD', 'POST', 'PUT', 'DELETE']);
/** The status that nginx logs for a client that left before its answer began. */
const CLIENT_LEFT = 499;

/** The route's pattern. With the requested path, anyone could fill the memory with labels. */
function routeOf(ctx: Context): string {
  const { routerPath } = ctx as { routerPath?: string };
  if (routerPath) return routerPath;
  if (ctx.path === PATH) return PATH;
  if (ctx.path.startsWith('/assets/')) return 'asset';
  return isDataPath(ctx.path) ? 'unrouted' : 'page';
}

function timeRequest(ctx: Context): void {
  const start = performance.now();
  ctx.res.on('close', () => {
    const labels = {
      route: routeOf(ctx),
      method: METHODS.has(ctx.method) ? ctx.method : 'other',
      status: ctx.res.headersSent ? ctx.status : CLIENT_LEFT,
    };
    requestSeconds.observe(labels, (performance.now() - start) / 1000);
  });
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

async function answerScrape(ctx: Context, token: string): Promise<void> {
  const sent = /^Bearer +(.+)$/i.exec(ctx.get('Authorization'))?.[1] ?? '';
  if (!timingSafeEqual(digestOf(sent), digestOf(token))) {
    ctx.set('WWW-Authenticate', 'Bearer');
    throw unauthorized();
  }
  ctx.set('Cache-Control', 'no-store');
  ctx.type = Registry.PROMETHEUS_CONTENT_TYPE;
  ctx.body = await readMetrics();
}

/** Times every request and answers Prometheus. Mount it before anything that needs the database. */
export function serveMetrics(token: string): Middleware {
  watchProcess();
  return (ctx, next) => {
    timeRequest(ctx);
    return ctx.path === PATH && ctx.method === 'GET' ? answerScrape(ctx, token) : next();
  };
}
