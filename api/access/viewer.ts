import type { Context } from 'koa';
import type { Role } from '@common/abilities';
import { isNewcomer, roleOf, type UserRecord } from '@api/db/models/user';
import { cachedReadership, type GroupMember } from './readership';
import type { Sight } from './sight';
import { needsTwoStep } from './two-step';

/** What a member has asked to hear no more of. */
export type Mutes = Pick<UserRecord, 'mutedSectionIds' | 'mutedPostIds'>;

/** The member behind a request or socket. */
export type SignedIn = GroupMember &
  Mutes &
  Pick<UserRecord, 'username' | 'createdAt' | 'wroteAt'> & { isNewcomer: boolean };

/** Whoever an answer is for: a member or a guest. */
export interface Reader extends Partial<Mutes> {
  id: number | null;
  role: Role;
  wroteAt: number;
  sight: Sight;
}

/** A member, with what they can read. */
export type Viewer = SignedIn & { sight: Sight };

/** What `toSignedIn` reads of a member. */
export const SIGNED_IN_FIELDS =
  'username isAdmin isModerator groupIds mutedSectionIds mutedPostIds isEstablished importKey createdAt wroteAt passwordHash totpKey';

/** Staff who lack a required second step get a member's role, so code that reads it is right too. */
export async function toSignedIn(user: UserRecord): Promise<SignedIn> {
  const { _id, groupIds, username, createdAt, wroteAt, mutedSectionIds, mutedPostIds } = user;
  const standing = { role: roleOf(user), isNewcomer: isNewcomer(user) };
  const mutes = { mutedSectionIds, mutedPostIds };
  const member = { id: _id, ...standing, ...mutes, groupIds, username, createdAt, wroteAt };
  return (await needsTwoStep(user)) ? { ...member, role: 'member', needsTwoStep: true } : member;
}

export async function toViewer(member: SignedIn): Promise<Viewer> {
  return { ...member, sight: (await cachedReadership(member)).sightOf(member) };
}

/** For answers that are shared by all who have this sight. */
export function anyoneWith(sight: Sight): Reader {
  return { id: null, role: 'member', wroteAt: 0, sight };
}

export async function toReader(member: SignedIn | null): Promise<Reader> {
  return member ? toViewer(member) : anyoneWith((await cachedReadership(null)).sightOf(null));
}

export function setSignedIn(ctx: Context, member: SignedIn | null): void {
  ctx.state.member = member;
}

export function signedInOf(ctx: Context): SignedIn | null {
  return (ctx.state as { member?: SignedIn | null }).member ?? null;
}

/** The key under which a sender waits in a fair queue: the member, or a guest's address. */
export function senderOf(member: { id: number } | null, address = ''): string {
  return member ? `member:${member.id}` : address;
}
