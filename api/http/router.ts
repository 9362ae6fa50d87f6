import { Router, type RouterContext, type RouterMiddleware } from '@koa/router';
import { groupBy } from '@common/group-by';
import { requireAccess } from '@api/access/require';
import { signedInOf, toReader } from '@api/access/viewer';
import { recordWrite } from '@api/stream/cache';
import { spendAllowance } from './rate-limits';
import { readJson } from './read-json';
import { successStatus, type Route } from './route';
import { sendJson } from './send-json';
import { parseAddress, parseBody } from './validate';

/** A browser may keep what every reader can see, and ask whether it has changed. */
function mayBeKept({ method, access }: Route): boolean {
  return method === 'GET' && access === 'reader';
}

async function serve(route: Route, ctx: RouterContext): Promise<void> {
  const member = signedInOf(ctx);
  requireAccess(route.access, member);
  const { params, query } = parseAddress(route, ctx);
  const body = route.body && parseBody(route.body, await readJson(ctx, route.body));
  if (route.rateLimit) await spendAllowance(route.rateLimit, member, ctx.ip);

  // Set first, so that a handler can overrule them.
  ctx.status = successStatus(route);
  ctx.set('Cache-Control', mayBeKept(route) ? 'private, no-cache' : 'no-store');
  if (route.produces) ctx.type = route.produces;

  const reader = route.access === 'open' ? null : await toReader(member);
  const viewer = member && { ...member, ...reader, id: member.id };
  const answer = await route.handle({ viewer, reader, params, query, body, ctx });
  if (viewer && route.method !== 'GET') await recordWrite(viewer);
  if (route.response) await sendJson(ctx, answer as object);
}

/** Such as `read /api/posts`. No route has a parameter this early in its path. */
function familyOf(method: string, path: string): string {
  const kind = method === 'GET' || method === 'HEAD' ? 'read' : 'write';
  return `${kind} ${/^\/(?:api\/)?[^/]*/.exec(path)?.[0] ?? ''}`;
}

function routerFor(routes: Route[]): RouterMiddleware {
  // Paths are case-sensitive, so that `/API/…` cannot bypass a rule about a path.
  const router = new Router({ sensitive: true });
  for (const route of routes)
    router.register(route.path, [route.method], (ctx) => serve(route, ctx));
  return router.routes();
}

/** A router tries all its routes on each request, so each family of them has its own. */
export function serveRoutes(routes: Route[]): RouterMiddleware {
  const families = groupBy(routes, ({ method, path }) => familyOf(method, path));
  const routers = new Map([...families].map(([family, own]) => [family, routerFor(own)]));
  return (ctx, next): unknown => {
    const router = routers.get(familyOf(ctx.method, ctx.path));
    return router ? router(ctx, next) : next();
  };
}
