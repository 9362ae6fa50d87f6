import type { Context } from 'koa';
import type { PageParts } from '@api/http/web-client';

export function describePage(_ctx: Context): Promise<PageParts> {
  return Promise.resolve({ status: 200, title: 'Setpoint', head: '', text: '' });
}
