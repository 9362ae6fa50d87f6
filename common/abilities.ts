// Who may do what. The server enforces these, and the web client asks them to decide what to show.

export const ROLES = ['member', 'moderator', 'admin'] as const;
export type Role = (typeof ROLES)[number];
export type StaffRole = Exclude<Role, 'member'>;

export interface Actor {
  id: number;
  role: Role;
  /** Staff who must set up two-step sign-in have a member's abilities until they do. */
  needsTwoStep?: boolean;
}

/** A post or a comment. */
export interface Writing {
  author: Actor;
}

const admins = ({ role }: Actor): boolean => role === 'admin';
const staff = ({ role }: Actor): boolean => role !== 'member';
/** Admins act on anyone, and moderators on ordinary members only. */
const outranks = (actor: Actor, member: { role: Role }): boolean =>
  admins(actor) || (staff(actor) && member.role === 'member');
const changes = (actor: Actor, { author }: Writing): boolean =>
  actor.id === author.id || outranks(actor, author);
const moderates = (actor: Actor, writing: Writing): boolean =>
  staff(actor) && changes(actor, writing);

/** A moderator's own writing is for other staff to judge. */
const judges = (actor: Actor, { authorId }: { authorId: number }): boolean =>
  admins(actor) || (staff(actor) && actor.id !== authorId);

const RULES = {
  'post.create': (actor: Actor, section: { isAdminOnly: boolean }) =>
    !section.isAdminOnly || admins(actor),
  'post.edit': changes,
  'post.delete': changes,
  /** As a duplicate. Also reopens it. */
  'post.close': changes,
  /** Opens the moderation routes. The next three say on which posts. */
  'post.moderate': staff,
  'post.pin': moderates,
  'post.lock': moderates,
  /** Not a moderator's own, which an admin may have deleted. */
  'post.restore': (actor: Actor, { author }: Writing) => outranks(actor, author),
  'post.erase': admins,
  'post.solve': (actor: Actor, post: { authorId: number; isQuestion: boolean }) =>
    post.isQuestion && actor.id === post.authorId,

  'comment.create': (_actor: Actor, post: { isLocked: boolean; isDuplicate?: boolean }) =>
    !post.isLocked && !post.isDuplicate,
  'comment.edit': changes,
  'comment.delete': changes,
  'comment.erase': admins,

  'tag.manage': staff,

  'revision.hide': changes,
  'revision.readHidden': staff,
  'revision.erase': admins,

  'dashboard.open': staff,
  'flag.handle': staff,
  'flag.dismiss': judges,
  /** The queue, and all held writing. */
  'review.open': staff,
  'review.approve': judges,
  'log.read': staff,
  /** Also the log's lines about what only admins do, such as changing sections and roles. */
  'log.readAll': admins,

  'member.moderate': staff,
  'member.ban': outranks,
  /** It removes replies, likes and a profile for good. */
  'member.purge': admins,
  /** A suspect is a newcomer with writing that is held or was rejected. */
  'member.purgeSuspect': (actor: Actor, { isSuspect }: { isSuspect: boolean }) =>
    admins(actor) || (staff(actor) && isSuspect),
  'member.warn': outranks,
  /** E-mail addresses, groups, roles, invitations and reset links. */
  'member.manage': admins,

  'section.manage': admins,
  'section.readAll': admins,
  'ad.manage': admins,
  /** The dashboard's totals, and the state of mail. */
  'site.monitor': admins,
  'site.configure': admins,
  'rateLimit.skip': admins,
} satisfies Record<string, (actor: Actor, subject: never) => boolean>;

export type Ability = keyof typeof RULES;

/** The record that an ability is asked about, as a tuple that is empty if it needs none. */
export type SubjectOf<A extends Ability> =
  Parameters<(typeof RULES)[A]> extends [Actor, ...infer Subject] ? Subject : never;

/** Abilities that depend on who wrote a post or a comment. */
export type WritingAbility = {
  [A in Ability]: SubjectOf<A> extends [Writing] ? A : never;
}[Ability];

/** Abilities that depend on the role alone. */
export type RoleAbility = { [A in Ability]: SubjectOf<A> extends [] ? A : never }[Ability];

/** A guest, who is null, can do none of these. */
export function can<A extends Ability>(
  actor: Actor | null,
  ability: A,
  ...subject: SubjectOf<A>
): boolean {
  // TypeScript cannot pair a rule with its subject here; the parameters above have done so.
  const rule = RULES[ability] as (actor: Actor, ...subject: unknown[]) => boolean;
  if (!actor) return false;
  return rule(actor.needsTwoStep ? { id: actor.id, role: 'member' } : actor, ...subject);
}
