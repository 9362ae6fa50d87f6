import type { Notification } from './schemas/notifications';

// Addresses of pages that both the web client and mail link to.

/** Opens a thread at its post, even for a member with unread replies. */
export const TOP_OF_THREAD = '#top';

export function replyAnchor(commentId: number): string {
  return `reply-${commentId}`;
}

export function postPath(postId: number, commentId?: number | null): string {
  return commentId ? `/posts/${postId}#${replyAnchor(commentId)}` : `/posts/${postId}`;
}

/** Null if there is nothing to open. */
export function notificationPath({ type, postId, commentId }: Notification): string | null {
  if (type === 'review') return '/admin/review';
  if (type === 'flag') return '/admin/flags';
  if (type === 'solution_reminder' && postId) return postPath(postId) + TOP_OF_THREAD;
  return postId === null || type === 'staff_delete_post' ? null : postPath(postId, commentId);
}
