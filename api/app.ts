import Koa, { type Context, type Next } from 'koa';
import { config } from './config/config';
import { whileReachable } from './db/connection';
import { authentication } from './features/auth/authentication';
import { describePage } from './features/seo/page';
import { answerErrors } from './http/answer-errors';
import { readForwardedAddress } from './http/forwarded';
import { serveRoutes } from './http/router';
import { refuseCrossSiteWrites } from './http/same-site';
import { securityHeaders } from './http/security-headers';
import { transmit } from './http/transmit';
import { isDataPath, serveAssets, servePages } from './http/web-client';
import { serveMetrics } from './metrics/middleware';
import { ROUTES } from './routes';
import { uploadOrigins } from './storage/storage';
import { log } from './system/log';

function failFastWithoutDatabase(ctx: Context, next: Next): Promise<unknown> {
  return isDataPath(ctx.path) ? whileReachable(next) : next();
}

export function createApp(): Koa {
  const { trustProxy, sessionSecret, metricsToken } = config();
  const app = new Koa({ proxy: trustProxy, keys: [sessionSecret] });
  app.on('error', (err: unknown) => log.debug({ err }, 'A response was cut short'));

  if (trustProxy) app.use(readForwardedAddress);
  app.use(transmit);
  app.use(answerErrors);
  if (metricsToken) app.use(serveMetrics(metricsToken));
  app.use(securityHeaders(uploadOrigins()));
  app.use(serveAssets);
  app.use(refuseCrossSiteWrites);
  app.use(failFastWithoutDatabase);
  for (const middleware of authentication(app)) app.use(middleware);
  app.use(serveRoutes(ROUTES));
  app.use(servePages(describePage));
  return app;
}
