import { object, string, type InferType } from 'yup';
import { out, pageQuerySchema, text } from './fields';

const FROM_MEMBERS = [
  'comment_reply',
  'post_like',
  'comment_like',
  'solution_accepted',
  'mention',
  'new_post',
] as const;

/** To an author, of what staff did. */
const FROM_STAFF = [
  'staff_edit',
  'staff_move',
  'staff_duplicate',
  'staff_delete_post',
  'staff_delete_comment',
  'approved',
  'hidden_by_flags',
  'warning',
] as const;

/** To staff, of work that waits. */
export const FOR_STAFF = ['review', 'flag'] as const;

const NOTIFICATION_TYPES = [
  ...FROM_MEMBERS,
  'solution_edited',
  'solution_reminder',
  ...FROM_STAFF,
  ...FOR_STAFF,
] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

/** What a member can choose to have mailed. */
export const MAIL_TYPES = [...FROM_MEMBERS, 'from_staff', 'for_staff'] as const;
export type MailType = (typeof MAIL_TYPES)[number];

export function isForStaff(type: NotificationType): boolean {
  return FOR_STAFF.some((each) => each === type);
}

export function mailTypeOf(type: NotificationType): MailType {
  if (type === 'solution_edited' || type === 'solution_reminder') return 'comment_reply';
  if (isForStaff(type)) return 'for_staff';
  return FROM_MEMBERS.find((each) => each === type) ?? 'from_staff';
}

export const notificationSchema = object({
  id: out.number,
  type: string().oneOf(NOTIFICATION_TYPES).defined(),
  title: out.text,
  message: out.text,
  isRead: out.boolean,
  /** Null for a warning, and for writing that staff have erased. */
  postId: out.number.nullable(),
  commentId: out.number.nullable(),
  createdAt: out.date,
});
export type Notification = InferType<typeof notificationSchema>;

/**
 * A line stands for its unread notifications, or for all once they are read. `id` and `createdAt`
 * are the newest one's, and `commentId` is the first unread one's.
 */
export const notificationLineSchema = notificationSchema.shape({ count: out.number });
export type NotificationLine = InferType<typeof notificationLineSchema>;

export const notificationCountSchema = object({ count: out.number });
export type NotificationCount = InferType<typeof notificationCountSchema>;

export const notificationQuerySchema = pageQuerySchema.shape({ cursor: text('Cursor', 100) });
export type NotificationQuery = InferType<typeof notificationQuerySchema>;
