import { Router, type RouterContext } from '@koa/router';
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

/** A router tries all its routes on each request, so reads have one of their own, and it is first. */
export function createRouters(routes: Route[]): Router[] {
  // Paths are case-sensitive, so that `/API/…` cannot bypass a rule about a path.
  const [reads, writes] = [new Router({ sensitive: true }), new Router({ sensitive: true })];
  for (const route of routes) {
    const router = route.method === 'GET' ? reads : writes;
    router.register(route.path, [route.method], (ctx) => serve(route, ctx));
  }
  return [reads, writes];
}
