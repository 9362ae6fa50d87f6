import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import type { Approval } from '@common/schemas/review';
import { reservePost, loadWholePost } from '@api/access/posts';
import type { Viewer } from '@api/access/viewer';
import type { Mention } from '@api/content/mentions';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { PostModel, type PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { notifyMentioned } from '@api/features/notifications/actions/fan-out';
import { settleThread } from '@api/features/search-index/tasks';
import { publishPost } from '@api/features/threads/actions/create-post';
import { readContent } from '@api/features/threads/actions/input';
import { announcePost, savePost } from '@api/features/threads/actions/save-post';
import { getPost } from '@api/features/threads/queries/get-post';
import { APPROVED, requireApprovable, settleApproval } from './approval';

async function showAsNew(tx: Tx, before: PostSummary, mentions: Mention[]): Promise<void> {
  const now = new Date();
  const dates = { createdAt: now, lastActivityAt: now, countsRev: before.countsRev + 1 };
  await publishPost(tx, await savePost(tx, before, { ...APPROVED, ...dates }), mentions);
}

async function showAgain(tx: Tx, before: PostSummary, mentions: Mention[]): Promise<void> {
  const post = await savePost(tx, before, APPROVED);
  await announcePost(tx, post, 'post:created');
  // Its replies are back too.
  tx.about(post).push(postRoom(post._id), 'resync', {});
  if (before.hold?.reason === 'flags') return;
  const writing = { actorId: post.authorId, postId: post._id, commentId: null };
  await notifyMentioned(tx, post, writing, mentions);
}

/** A post that is not held can be approved too, which keeps flags from hiding it. */
export async function approvePost(viewer: Viewer, id: number, approval: Approval): Promise<Post> {
  const { content, rev } = await loadWholePost(viewer.sight, id, { heldFor: viewer });
  const { mentions } = await readContent(viewer, content, 'Content');

  await transaction([threadKey(id), TALLIES_KEY], async (tx) => {
    const post = await reservePost(viewer.sight, id, { heldFor: viewer });
    requireApprovable(viewer, post, approval, rev);
    if (post.hold) await (post.hold.isNew ? showAsNew : showAgain)(tx, post, mentions);
    else if (post.isApproved) return;
    else await PostModel.updateOne({ _id: id }, APPROVED);
    await settleApproval(tx, viewer, {
      post,
      place: { postId: id, commentId: null },
      writing: post,
    });
  });
  await settleThread(id);
  return getPost(viewer, id);
}
