import type { Post } from './schemas/posts';

/** A thread that was never opened is unread only if something happened since the member joined. */
export function isUnread(post: Post, member: { id: number; createdAt: string }): boolean {
  if (typeof post.readPosition === 'number') return post.lastReplyPosition > post.readPosition;
  if (post.authorId === member.id) return post.lastReplyPosition > 0;
  return post.lastActivityAt > member.createdAt;
}
