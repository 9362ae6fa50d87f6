import { groupBy } from '@common/group-by';
import { findComments } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { NotificationRecord } from '@api/db/models/notification';
import { OutboxModel } from '@api/db/models/outbox';
import { HELD } from '@api/db/models/writing';
import type { Tx } from '@api/db/transaction';
import { notify, type Notice } from './notify';

/** Of posts, and of replies. The rest have their turn as these are decided. */
const MOST_CONSIDERED = 20;

type Waiting = Pick<Notice, 'post' | 'commentId'>;

/** As in the queue, a reply is left out while its thread is hidden. */
async function findWaiting(authorId: number): Promise<Waiting[]> {
  const held = { authorId, ...HELD };
  const fields = 'title sectionId';
  const posts = await findPosts(FULL_SIGHT, held, { fields, evenIfHidden: true }).limit(
    MOST_CONSIDERED,
  );
  const replies = await findComments(FULL_SIGHT, held, {
    fields: 'postId',
    limit: MOST_CONSIDERED,
  });
  const threadIds = replies.map(({ postId }) => postId);
  const threads = await findPosts(FULL_SIGHT, { _id: { $in: threadIds } }, { fields });
  return [
    ...posts.map((post) => ({ post, commentId: null })),
    ...replies.flatMap(({ _id: commentId, postId }) =>
      threads.filter(({ _id }) => _id === postId).map((post) => ({ post, commentId })),
    ),
  ];
}

/**
 * One notice of review stands for all that an author has waiting in a section. So when it goes with
 * its own text, another takes its place, and is unread, or yet to be mailed, only if it was.
 */
export async function passOnReviews(
  tx: Tx,
  removed: Pick<NotificationRecord, '_id' | 'type' | 'userId' | 'actorId' | 'isRead' | 'mailAt'>[],
): Promise<void> {
  const reviews = removed.filter(({ type }) => type === 'review');
  for (const [authorId, notified] of groupBy(reviews, ({ actorId }) => actorId)) {
    const waiting = await findWaiting(authorId);
    if (waiting.length === 0) continue;
    // A mail that is still in the outbox will be withdrawn, since it names what has gone.
    const unsentIds = await OutboxModel.distinct('notificationIds', {
      notificationIds: { $in: notified.map(({ _id }) => _id) },
    });
    const notices = notified.flatMap(({ _id, type, userId, actorId, isRead, mailAt }) => {
      const isMailed = !mailAt && !unsentIds.includes(_id);
      return waiting.map((place) => ({ ...place, type, userId, actorId, isRead, isMailed }));
    });
    await notify(tx, notices);
  }
}
