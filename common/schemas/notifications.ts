import { object, string, type InferType } from 'yup';
import { out, pageQuerySchema, text } from './fields';

export const NOTIFICATION_TYPES = [
  'comment_reply',
  'post_like',
  'comment_like',
  'solution_accepted',
  'mention',
  'new_post',
] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

export const notificationSchema = object({
  id: out.number,
  type: string().oneOf(NOTIFICATION_TYPES).defined(),
  title: out.text,
  message: out.text,
  isRead: out.boolean,
  postId: out.number,
  commentId: out.number.nullable(),
  createdAt: out.date,
});
export type Notification = InferType<typeof notificationSchema>;

export const notificationCountSchema = object({ count: out.number });
export type NotificationCount = InferType<typeof notificationCountSchema>;

export const notificationQuerySchema = pageQuerySchema.shape({ cursor: text('Cursor', 100) });
export type NotificationQuery = InferType<typeof notificationQuerySchema>;
