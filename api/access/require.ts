import { can, type Ability, type Actor, type RoleAbility, type SubjectOf } from '@common/abilities';
import { config } from '@api/config/config';
import { forbidden, unauthorized } from '@api/system/http-errors';

/**
 * - `open`: anyone, even on a private forum
 * - `reader`: anyone, but on a private forum members only
 * - `member`: signed in
 * - an ability: signed in, with a role that has it
 */
export type Access = 'open' | 'reader' | 'member' | RoleAbility;

const NOT_YOURS = 'Only the author or an admin can change this';

/** For any other ability, the cause is the role. */
const REFUSALS: Partial<Record<Ability, string>> = {
  'post.edit': NOT_YOURS,
  'post.delete': NOT_YOURS,
  'post.solve': 'Only the author of the question can choose its solution',
  'comment.create': 'This post is locked, and takes no more replies',
  'comment.edit': NOT_YOURS,
  'comment.delete': NOT_YOURS,
};

export function requireAbility<A extends Ability>(
  actor: Actor | null,
  ability: A,
  ...subject: SubjectOf<A>
): void {
  if (!actor) throw unauthorized();
  if (!can(actor, ability, ...subject))
    throw forbidden(REFUSALS[ability] ?? 'Admin access required');
}

export function requireAccess(access: Access, actor: Actor | null): void {
  if (access === 'open' || (access === 'reader' && !config().privateForum)) return;
  if (!actor) throw unauthorized();
  if (access !== 'reader' && access !== 'member') requireAbility(actor, access);
}
