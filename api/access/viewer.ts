import type { Context } from 'koa';
import type { Actor } from '@common/abilities';
import { roleOf, type UserRecord } from '@api/db/models/user';
import { FULL_SIGHT, type Sight } from './sight';

/** The member behind a request or socket. */
export type SignedIn = Actor & Pick<UserRecord, 'username' | 'createdAt' | 'wroteAt'>;

/** Whoever an answer is for: a member or a guest. */
export interface Reader {
  id: number | null;
  wroteAt: number;
  sight: Sight;
}

/** A member, with what they can read. */
export type Viewer = SignedIn & { sight: Sight };

export function toSignedIn(user: UserRecord): SignedIn {
  const { _id, username, createdAt, wroteAt } = user;
  return { id: _id, role: roleOf(user), username, createdAt, wroteAt };
}

export function toViewer(member: SignedIn): Promise<Viewer> {
  return Promise.resolve({ ...member, sight: FULL_SIGHT });
}

/** For answers that are shared by all who have this sight. */
export function anyoneWith(sight: Sight): Reader {
  return { id: null, wroteAt: 0, sight };
}

export async function toReader(member: SignedIn | null): Promise<Reader> {
  return member ? toViewer(member) : anyoneWith(FULL_SIGHT);
}

export function setSignedIn(ctx: Context, member: SignedIn | null): void {
  ctx.state.member = member;
}

export function signedInOf(ctx: Context): SignedIn | null {
  return (ctx.state as { member?: SignedIn | null }).member ?? null;
}

/** Whose turn it is, where members and addresses take turns at something. */
export function senderOf(member: { id: number } | null, address = ''): string {
  return member ? `member:${member.id}` : address;
}
