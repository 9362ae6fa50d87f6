import { hasRead } from '@common/unread';
import { findCommentsOf } from '@api/access/comments';
import { loadPost } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Mention } from '@api/content/mentions';
import { FanOutModel, type FanOutRecord, type Occasion } from '@api/db/models/notification';
import { transaction, type Tx } from '@api/db/transaction';
import { findMentioned } from '@api/features/members/queries';
import { findSectionWatchers, findThreadWatchers } from '@api/features/watches/queries';
import { findTagWatchers } from '@api/features/watches/tag-watches';
import { loadThreadStates } from '@api/features/watches/thread-states';
import { notify, type Notice, type NotifiedPost } from './notify';

/** The first watchers hear in the write's own transaction; a job tells the rest. */
const WATCHERS_AT_ONCE = 20;
const WATCHERS_PER_BATCH = 500;

type Writing = Omit<Occasion, 'type'>;

type WatchedPost = NotifiedPost & { tagIds: number[] };

interface NewWriting {
  post: WatchedPost;
  occasion: Occasion;
  mentions: Mention[];
  /** The member whose reply it answers. */
  answeredId?: number;
}

async function mentionNotices(
  post: NotifiedPost,
  { actorId, commentId }: Writing,
  mentions: Mention[],
): Promise<Notice[]> {
  const ids = await findMentioned(mentions);
  return ids.map((userId) => ({ post, userId, type: 'mention', actorId, commentId }));
}

/** In rising order. Someone with several reasons is listed for each, and `notify` tells them once. */
async function findWatchers(
  post: WatchedPost,
  { type }: Occasion,
  afterUserId: number,
  limit: number,
): Promise<number[]> {
  if (type !== 'new_post') return findThreadWatchers(post._id, afterUserId, limit);
  const ofSection = await findSectionWatchers(post.sectionId, afterUserId, limit);
  const ofTags = await findTagWatchers(post.tagIds, afterUserId, limit);
  return [...ofSection, ...ofTags].sort((a, b) => a - b).slice(0, limit);
}

function noticesFor(
  post: NotifiedPost,
  userIds: number[],
  { type, actorId, commentId }: Occasion,
): Notice[] {
  return userIds.map((userId) => ({ post, userId, type, actorId, commentId }));
}

/** After an edit: tells those who are mentioned and have not heard of this text yet. */
export async function notifyMentioned(
  tx: Tx,
  post: NotifiedPost,
  writing: Writing,
  mentions: Mention[],
): Promise<void> {
  await notify(tx, await mentionNotices(post, writing, mentions));
}

/** Tells of new posts and replies: those mentioned, the members answered, and the watchers. */
export async function notifyOfWritings(tx: Tx, writings: NewWriting[]): Promise<void> {
  const watchersByPost = new Map<number, number[]>();
  const notices: Notice[] = [];
  const tasks: Omit<FanOutRecord, '_id'>[] = [];
  for (const { post, occasion, mentions, answeredId } of writings) {
    const watchers =
      watchersByPost.get(post._id) ?? (await findWatchers(post, occasion, 0, WATCHERS_AT_ONCE));
    watchersByPost.set(post._id, watchers);
    notices.push(
      ...(await mentionNotices(post, occasion, mentions)),
      ...noticesFor(post, answeredId ? [answeredId, ...watchers] : watchers, occasion),
    );
    const afterUserId = watchers[WATCHERS_AT_ONCE - 1];
    if (afterUserId) tasks.push({ ...occasion, afterUserId });
  }
  await notify(tx, notices);
  if (tasks.length === 0) return;
  await FanOutModel.insertMany(tasks);
  tx.touch('job:notifications');
}

/** A watcher who had the thread open may have read the text before their batch came. */
async function lateNotices(
  post: NotifiedPost,
  userIds: number[],
  occasion: Occasion,
): Promise<Notice[]> {
  const { postId, commentId } = occasion;
  const [reply] = commentId ? await findCommentsOf(post, { _id: commentId }, 'position') : [];
  const stateOf = await loadThreadStates(userIds.map((userId) => ({ userId, postId })));
  return noticesFor(post, userIds, occasion).map((notice) => ({
    ...notice,
    isRead: hasRead(stateOf({ userId: notice.userId, postId }), reply?.position ?? 0),
  }));
}

/** Tells the next batch of watchers. False when none are waiting. */
export function continueFanOut(): Promise<boolean> {
  return transaction([], async (tx) => {
    // Taking the task is a write, so it conflicts with another server, and with a deletion.
    const task = await FanOutModel.findOneAndDelete().sort({ _id: 1 }).lean();
    if (!task) return false;
    const post = await loadPost(FULL_SIGHT, task.postId);
    const watchers = await findWatchers(post, task, task.afterUserId, WATCHERS_PER_BATCH);
    await notify(tx, await lateNotices(post, watchers, task));
    if (watchers.length === WATCHERS_PER_BATCH)
      await FanOutModel.create({ ...task, afterUserId: watchers.at(-1) });
    return true;
  });
}
