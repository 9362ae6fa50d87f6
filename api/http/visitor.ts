import type { Context } from 'koa';
import type { Viewer } from '@api/access/viewer';

export const VISITOR_HEADERS = {
  'X-Visitor-Id': 'Any text of your own. It tells apart guests at one address.',
};

/** Who a view is by, so that a repeat is not counted. */
export function visitorOf(ctx: Context, viewer: Viewer | null): string {
  if (viewer) return `member ${viewer.id}`;
  return `guest ${ctx.ip} ${ctx.get('X-Visitor-Id') || ctx.get('User-Agent')}`;
}
