import type { Notification, NotificationType } from './schemas/notifications';

/** Each thread has one line in the bell for each of these. Other notifications have their own. */
export const SHARED_LINES = {
  replies: ['comment_reply'],
  likes: ['post_like', 'comment_like'],
} satisfies Record<string, NotificationType[]>;
export type SharedLine = keyof typeof SHARED_LINES;

export function sharedLineOf(type: NotificationType): SharedLine | undefined {
  const names = Object.keys(SHARED_LINES) as SharedLine[];
  return names.find((name) => SHARED_LINES[name].some((each) => each === type));
}

/** The same for all notifications that share a line. */
export function lineKeyOf({ id, type, postId }: Notification): string {
  const shared = sharedLineOf(type);
  return shared ? `${shared} ${String(postId)}` : String(id);
}
