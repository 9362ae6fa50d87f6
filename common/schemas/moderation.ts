import { array, object, string, type InferType } from 'yup';
import { ACCOUNT_LIMITS } from '../accounts';
import { authorSchema } from './author';
import { banSchema } from './bans';
import { choice, id, out, pageQuerySchema, requiredText, text } from './fields';

export const flagInputSchema = object({ reason: requiredText('Reason', 1_000) });

export const warningInputSchema = object({ message: requiredText('Message', 1_000) });

export const flagSchema = object({
  id: out.number,
  postId: out.number,
  /** Null for a flag on the post itself. */
  commentId: out.number.nullable(),
  reason: out.text,
  createdAt: out.date,
});
export type Flag = InferType<typeof flagSchema>;

/** A flag with all that staff need to judge it. `excerpt` is plain text. */
export const queuedFlagSchema = flagSchema.shape({
  reporter: authorSchema,
  author: authorSchema,
  postTitle: out.text,
  excerpt: out.text,
});
export type QueuedFlag = InferType<typeof queuedFlagSchema>;

export const managedMemberSchema = authorSchema.shape({
  /** Moderators get no address and no groups. */
  email: out.text.nullable(),
  groupIds: array(out.number).defined(),
  /** Null for moderators. */
  hasTwoStep: out.boolean.nullable(),
  isAdmin: out.boolean,
  isNewcomer: out.boolean,
  isBanned: out.boolean,
  ban: banSchema.nullable(),
  /** What they wrote is still being removed. */
  isPurging: out.boolean,
  /** An author from another forum, whom nobody can sign in as. */
  isImported: out.boolean,
  postCount: out.number,
  replyCount: out.number,
  createdAt: out.date,
});
export type ManagedMember = InferType<typeof managedMemberSchema>;

export const memberQuerySchema = pageQuerySchema.shape({
  search: text('Search text', ACCOUNT_LIMITS.emailLength),
  only: choice('only', ['admins', 'moderators', 'banned']),
  groupId: id('groupId'),
});
export type MemberQuery = InferType<typeof memberQuerySchema>;

export const deletedPostSchema = object({
  id: out.number,
  title: out.text,
  excerpt: out.text,
  author: authorSchema,
  repliesCount: out.number,
  deletedAt: out.date,
  restorableUntil: out.date,
});
export type DeletedPost = InferType<typeof deletedPostSchema>;

/** What moderators may read in the log: what they do, and purges, which are bans too. */
export const MODERATION_ACTIONS = [
  'post.edit',
  'post.delete',
  'post.restore',
  'post.pin',
  'post.unpin',
  'post.lock',
  'post.unlock',
  'post.duplicate',
  'post.reopen',
  'comment.edit',
  'comment.delete',
  'revision.hide',
  'post.approve',
  'comment.approve',
  'flag.dismiss',
  'member.warn',
  'member.ban',
  'member.purge',
  'member.unban',
  'member.change-ban',
  'member.ban-ended',
] as const;

const ADMIN_ACTIONS = [
  ...MODERATION_ACTIONS,
  'post.erase',
  'comment.erase',
  'revision.erase',
  'section.create',
  'section.edit',
  'section.delete',
  'settings.edit',
  // Not for moderators to read: the name may be known only in a private section.
  'tag.rename',
  'tag.merge',
  'page.edit',
  'page.remove',
  'ad.create',
  'ad.edit',
  'ad.delete',
  'member.grant-admin',
  'member.revoke-admin',
  'member.grant-moderator',
  'member.revoke-moderator',
  'member.reset-link',
  'member.revoke-reset-link',
  'member.reset-two-step',
  'invitation.create',
  'invitation.revoke',
  'group.create',
  'group.edit',
  'group.delete',
  'group.add-member',
  'group.remove-member',
] as const;
export type AdminAction = (typeof ADMIN_ACTIONS)[number];

export const logEntrySchema = object({
  id: out.number,
  action: string().oneOf(ADMIN_ACTIONS).defined(),
  /** Null for what was done on the command line. */
  admin: authorSchema.nullable(),
  /** The member whom it was done to. */
  member: authorSchema.nullable(),
  postId: out.number.nullable(),
  commentId: out.number.nullable(),
  /** The title or name of what it was done to. */
  subject: out.text.nullable(),
  /** What the edit of a section changed, a line each. */
  changes: array(out.text).optional(),
  createdAt: out.date,
});
export type LogEntry = InferType<typeof logEntrySchema>;

export type PageQuery = InferType<typeof pageQuerySchema>;
