import type { LikeResult } from '@common/schemas/content';
import type { Viewer } from '@api/access/viewer';
import { batched, type Batch } from '@api/db/batch';
import { threadKey } from '@api/db/keys';
import { LikeModel } from '@api/db/models/like';
import type { Place } from '@api/db/models/writing';
import { transaction, type Tx } from '@api/db/transaction';
import { saveCommentLikes } from '@api/features/threads/actions/save-comment';
import { holdPost, saveCounts } from '@api/features/threads/actions/save-post';
import { loadComment } from '@api/features/threads/queries/get-comment';
import { notify } from '../notifications/actions/notify';

export type Wish = boolean | 'toggle';

interface LikeRequest {
  target: Place;
  userId: number;
  wish: Wish;
}

/** Applies the requests in order, and answers each as if it had come alone. */
async function applyLikes(tx: Tx, target: Place, requests: LikeRequest[]): Promise<LikeResult[]> {
  const { postId, commentId } = target;
  const post = await holdPost(postId);
  const liked = commentId === null ? post : await loadComment(commentId);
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
  else await saveCommentLikes(tx, { postId, commentId }, after.size - before.size);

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
  return results;
}

/** Likes that wait for the same target share one transaction, so a rush costs little more than one. */
const likeWithOthers = batched(
  (requests: Batch<LikeRequest>) => {
    const [{ target }] = requests;
    return transaction([threadKey(target.postId)], (tx) => applyLikes(tx, target, requests));
  },
  { most: 500, keyOf: ({ target }) => `${target.postId} ${target.commentId ?? ''}` },
);

export function setLike(
  viewer: Pick<Viewer, 'id'>,
  target: Place,
  wish: Wish,
): Promise<LikeResult> {
  return likeWithOthers({ target, userId: viewer.id, wish });
}

export async function setCommentLike(
  viewer: Viewer,
  commentId: number,
  wish: Wish,
): Promise<LikeResult> {
  const { postId } = await loadComment(commentId);
  return setLike(viewer, { postId, commentId }, wish);
}
