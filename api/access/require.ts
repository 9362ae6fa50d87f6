import {
  can,
  type Ability,
  type Actor,
  type RoleAbility,
  type SubjectOf,
  type WritingAbility,
} from '@common/abilities';
import { TWO_STEP_NEEDED } from '@common/accounts';
import { config } from '@api/config/config';
import { roleOf, UserModel } from '@api/db/models/user';
import { forbidden, unauthorized } from '@api/system/http-errors';

/**
 * - `open`: anyone, even on a private forum
 * - `reader`: anyone, but on a private forum members only
 * - `member`: signed in
 * - an ability: signed in, with a role that has it
 */
export type Access = 'open' | 'reader' | 'member' | RoleAbility;

/** For the refusals that need more words than the general ones below. */
const REFUSALS: Partial<Record<Ability, string>> = {
  'post.solve': 'Only the author of the question can choose its solution',
  'post.restore': 'Only an admin can restore a post by staff',
  'comment.create': 'This post is locked, and takes no more replies',
  'flag.dismiss': 'A flag on your own writing is for other staff to handle',
  'review.approve': 'Your own writing is for other staff to approve',
  'member.warn': 'Only an admin can warn a member of the staff',
  'member.ban': 'Only an admin can ban a member of the staff',
};

export function requireAbility<A extends Ability>(
  actor: Actor | null,
  ability: A,
  ...subject: SubjectOf<A>
): void {
  if (!actor) throw unauthorized();
  if (can(actor, ability, ...subject)) return;
  const general = actor.needsTwoStep ? TWO_STEP_NEEDED : 'Admin access required';
  throw forbidden(REFUSALS[ability] ?? general);
}

/** `requireAbility` for a stored post or comment, which names its author by id alone. */
export async function requireAbilityOn(
  actor: Actor,
  ability: WritingAbility,
  { authorId }: { authorId: number },
): Promise<void> {
  const role =
    actor.id === authorId
      ? actor.role
      : roleOf(await UserModel.findById(authorId, 'isAdmin isModerator').orFail().lean());
  if (!can(actor, ability, { author: { id: authorId, role } }))
    throw forbidden(REFUSALS[ability] ?? 'Only the author or an admin can change this');
}

export function requireAccess(access: Access, actor: Actor | null): void {
  if (access === 'open' || (access === 'reader' && !config().privateForum)) return;
  if (!actor) throw unauthorized();
  if (access !== 'reader' && access !== 'member') requireAbility(actor, access);
}
