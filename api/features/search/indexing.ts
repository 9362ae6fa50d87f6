import type { CommentRecord } from '@api/db/models/comment';
import type { PostRecord } from '@api/db/models/post';

/** Called in the transaction after any change to a post but its counts, delete and restore too. */
export function indexPost(_post: PostRecord): Promise<void> {
  return Promise.resolve();
}

/** Called in the transaction that creates or edits a reply. */
export function indexComment(_comment: CommentRecord): Promise<void> {
  return Promise.resolve();
}

/** The post is erased for good, with its replies. */
export function unindexPost(_postId: number): Promise<void> {
  return Promise.resolve();
}

export function unindexComment(_commentId: number): Promise<void> {
  return Promise.resolve();
}
