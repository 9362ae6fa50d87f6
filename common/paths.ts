import type { Notification } from './schemas/notifications';

// Addresses of pages that both the web client and mail link to.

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
  return postId === null || type === 'staff_delete_post' ? null : postPath(postId, commentId);
}
