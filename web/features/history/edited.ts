import type { Comment } from '@common/schemas/comments';
import type { Post } from '@common/schemas/posts';
import type { WritingRef } from '@common/schemas/revisions';

/** What has a history. */
export type Edited = Post | Comment;

export function refOf(record: Edited): WritingRef {
  return { kind: 'postId' in record ? 'comment' : 'post', id: record.id };
}
