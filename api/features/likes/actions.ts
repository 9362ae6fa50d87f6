import type { LikeResult } from '@common/schemas/content';
import { loadComment } from '@api/access/comments';
import { reservePost } from '@api/access/posts';
import { FULL_SIGHT, type Sight } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { batched, type Batch } from '@api/db/batch';
import { threadKey } from '@api/db/keys';
import { LikeModel } from '@api/db/models/like';
import type { Place } from '@api/db/models/writing';
import { transaction, type Tx } from '@api/db/transaction';
import { establish } from '@api/features/newcomers/standing';
import { saveCommentLikes } from '@api/features/threads/actions/save-comment';
import { saveCounts } from '@api/features/threads/actions/save-counts';
import { notify } from '../notifications/actions/notify';

export type Wish = boolean | 'toggle';

interface LikeRequest {
  target: Place;
  userId: number;
  isNewcomer: boolean;
  sight: Sight;
  wish: Wish;
}

/** Applies the requests in order, and answers each as if it had come alone. */
async function applyLikes(tx: Tx, requests: Batch<LikeRequest>): Promise<LikeResult[]> {
  const [{ target, sight }] = requests;
  const { postId, commentId } = target;
  const post = await reservePost(sight, postId);
  const liked = commentId === null ? post : await loadComment(FULL_SIGHT, commentId);
  const userId = { $in: requests.map((request) => request.userId) };
  const before = new Set(await LikeModel.distinct('userId', { ...target, userId }));

  const after = new Set(before);
  const likesCount = (): number => liked.likesCount + after.size - before.size;
  const results = requests.map(({ userId, wish }) => {
    if (wish === 'toggle' ? !after.has(userId) : wish) after.add(userId);
    else after.delete(userId);
    return { liked: after.has(userId), likesCount: likesCount() };
  });
  const added = [...after].filter((id) => !before.has(id));
  const removed = [...before].filter((id) => !after.has(id));
  if (added.length + removed.length === 0) return results;

  if (added.length > 0) {
    await LikeModel.insertMany(
      added.map((userId) => ({ ...target, userId, createdAt: new Date() })),
      { lean: true },
    );
  }
  if (removed.length > 0) await LikeModel.deleteMany({ ...target, userId: { $in: removed } });
  if (commentId === null) await saveCounts(tx, post, { likesCount: likesCount() });
  else await saveCommentLikes(tx, post, commentId, after.size - before.size);

  const [event, type] =
    commentId === null
      ? (['post:viewer', 'post_like'] as const)
      : (['comment:viewer', 'comment_like'] as const);
  for (const id of [...added, ...removed])
    tx.push(`member:${id}`, event, { id: liked._id, isLiked: after.has(id) });
  await notify(
    tx,
    added.map((actorId) => ({ post, userId: liked.authorId, type, actorId, commentId })),
  );
  if (requests.some(({ userId, isNewcomer }) => !isNewcomer && added.includes(userId)))
    await establish(tx, liked.authorId);
  return results;
}

/** Likes with the same target and sight share one transaction, so a rush costs little more than one. */
const likeWithOthers = batched(
  (requests: Batch<LikeRequest>) => {
    const [{ target }] = requests;
    return transaction([threadKey(target.postId)], (tx) => applyLikes(tx, requests));
  },
  {
    most: 500,
    keyOf: ({ target, sight }) => `${target.postId} ${target.commentId ?? ''} ${sight.key}`,
  },
);

export function setLike(viewer: Viewer, target: Place, wish: Wish): Promise<LikeResult> {
  const { id: userId, isNewcomer, sight } = viewer;
  return likeWithOthers({ target, userId, isNewcomer, sight, wish });
}

export async function setCommentLike(
  viewer: Viewer,
  commentId: number,
  wish: Wish,
): Promise<LikeResult> {
  const { postId } = await loadComment(viewer.sight, commentId);
  return setLike(viewer, { postId, commentId }, wish);
}
