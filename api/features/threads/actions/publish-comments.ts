import type { PreparedText } from '@api/content/prepare';
import type { CommentRecord } from '@api/db/models/comment';
import type { PostSummary } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { notifyOfWritings } from '@api/features/notifications/actions/fan-out';
import { indexFiles } from '@api/features/search-index/files/queue';
import { indexNew } from '@api/features/search-index/indexing';
import { announceNewLinks } from '@api/features/thread-links/announce';
import { joinThreads } from '@api/features/watches/actions';
import { saveThreadCounts } from './save-counts';

/** A reply that others are about to hear of for the first time. */
export interface Placed {
  post: PostSummary;
  record: CommentRecord;
  text: PreparedText;
  /** The member whose reply it answers. */
  answeredId?: number;
}

/** Gives out a thread's next place, and counts the reply in `post`. */
export function takeNextPosition(post: PostSummary): Pick<CommentRecord, 'position' | 'createdAt'> {
  post.repliesCount++;
  post.lastActivityAt = new Date();
  return { position: ++post.replySequence, createdAt: post.lastActivityAt };
}

/** All that follows from new replies once they are stored: search, counts, watches, notifications. */
export async function publishComments(tx: Tx, placed: Placed[]): Promise<void> {
  await indexNew(
    tx,
    placed.map(({ record: { _id, postId, authorId }, post: { sectionId }, text }) => ({
      postId,
      commentId: _id,
      authorId,
      sectionId,
      text,
    })),
  );
  for (const { _id, postId, attachments } of placed.map(({ record }) => record))
    await indexFiles(tx, { postId, commentId: _id }, [], attachments);
  await saveThreadCounts(
    tx,
    [...new Map(placed.map(({ post, record }) => [post, record]))].map(([post, newest]) => {
      const { repliesCount, replySequence, lastActivityAt } = post;
      const last = { lastReplyPosition: newest.position, lastReplyAuthorId: newest.authorId };
      return [post, { repliesCount, replySequence, ...last, lastActivityAt }];
    }),
  );
  for (const { post, record } of placed) await announceNewLinks(tx, post, record);
  // Watches are stored first, so each author is notified of later replies in the same batch.
  await joinThreads(
    tx,
    placed.map(({ record }) => record),
  );
  await notifyOfWritings(
    tx,
    placed.map(({ post, record: { _id, postId, authorId }, text, answeredId }) => ({
      post,
      occasion: { type: 'comment_reply', actorId: authorId, postId, commentId: _id },
      mentions: text.mentions,
      answeredId,
    })),
  );
  tx.touch('admin-stats');
}
