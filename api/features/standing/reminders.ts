import { DAY_MS, HOUR_MS } from '@common/durations';
import { LIMITS } from '@common/limits';
import { findCommentsOf } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Job } from '@api/background/run-jobs';
import { threadKey } from '@api/db/keys';
import { PostModel, type PostRecord } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { notify } from '@api/features/notifications/actions/notify';

/** Older replies remind nobody, so an upgrade does not dig up years of questions. */
const OLDEST_REPLY_DAYS = 14;
const FIELDS = { fields: 'title sectionId authorId' };

const WAITING = {
  isHidden: false,
  answerState: 'unanswered',
  isLocked: false,
  importKey: null,
  isReminded: false,
} as const;

const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

/** Someone whose reply the asker has had time to try; undefined if it is not the time to ask. */
async function findReplierId(post: PostRecord): Promise<number | undefined> {
  const createdAt = { $gte: daysAgo(OLDEST_REPLY_DAYS), $lte: daysAgo(LIMITS.reminderDays) };
  const fromOthers = { authorId: { $ne: post.authorId }, createdAt };
  const [reply] = await findCommentsOf(post, fromOthers, 'authorId')
    .sort({ position: -1 })
    .limit(1);
  const isMuted = reply && (await UserModel.exists({ _id: post.authorId, mutedPostIds: post._id }));
  return isMuted ? undefined : reply?.authorId;
}

/** Writing the post makes a second server, or a solution marked just now, conflict with this. */
async function remind(tx: Tx, _id: number, actorId: number): Promise<void> {
  const [post] = await findPosts(FULL_SIGHT, { _id, ...WAITING }, FIELDS);
  if (!post) return;
  await PostModel.updateOne({ _id }, { isReminded: true });
  await notify(tx, [
    { post, userId: post.authorId, type: 'solution_reminder', actorId, commentId: null },
  ]);
}

/** Asks each asker once whether a reply has solved their question. */
export async function remindAskers(stopping: AbortSignal): Promise<void> {
  const filter = {
    ...WAITING,
    // Named, so that the feed's index leads straight to the recent threads.
    isPinned: { $in: [false, true] },
    lastActivityAt: { $gte: daysAgo(OLDEST_REPLY_DAYS) },
    repliesCount: { $gt: 0 },
  };
  for await (const post of findPosts(FULL_SIGHT, filter, FIELDS).cursor({ batchSize: 100 })) {
    if (stopping.aborted) return;
    const actorId = await findReplierId(post);
    if (actorId) await transaction([threadKey(post._id)], (tx) => remind(tx, post._id, actorId));
  }
}

export const reminderJob: Job = { name: 'remind-askers', everyMs: HOUR_MS, run: remindAskers };
