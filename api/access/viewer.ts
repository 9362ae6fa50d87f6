import type { Context } from 'koa';
import type { UserRecord } from '@api/db/models/user';

/** The signed-in member behind a request or socket. */
export type Viewer = Pick<UserRecord, 'username' | 'isAdmin' | 'createdAt' | 'wroteAt'> & {
  id: number;
};

export function toViewer({ _id, username, isAdmin, createdAt, wroteAt }: UserRecord): Viewer {
  return { id: _id, username, isAdmin, createdAt, wroteAt };
}

export function setViewer(ctx: Context, viewer: Viewer | null): void {
  ctx.state.viewer = viewer;
}

export function viewerOf(ctx: Context): Viewer | null {
  return (ctx.state as { viewer?: Viewer | null }).viewer ?? null;
}

/** Whose turn it is, where members and addresses take turns at something. */
export function senderOf(viewer: Pick<Viewer, 'id'> | null, address = ''): string {
  return viewer ? `member:${viewer.id}` : address;
}
