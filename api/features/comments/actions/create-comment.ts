import { formatLimit, LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import { canReply } from '@common/permissions';
import type { Comment, CreateCommentInput } from '@common/schemas/comments';
import { nextId } from '@api/db/ids';
import { threadKey } from '@api/db/keys';
import { CommentModel } from '@api/db/models/comment';
import { announce, transaction } from '@api/db/transaction';
import { badRequest, conflict, forbidden, notFound } from '@api/http/errors';
import type { Viewer } from '@api/http/viewer';
import { notifyOfWriting } from '../../notifications/actions/fan-out';
import { cleanContent } from '../../posts/actions/input';
import { holdPost, saveCounts } from '../../posts/actions/thread';
import type { PostSummary } from '../../posts/presenter';
import { loadPostSummary } from '../../posts/queries/get-post';
import { indexComment } from '../../search/indexing';
import { claimFiles } from '../../uploads/claims';
import { joinThread } from '../../watching/actions';
import { presentComment } from '../presenter';

function requireOpenThread(viewer: Viewer, post: PostSummary): void {
  if (!canReply(viewer, post)) throw forbidden('This post is locked, and takes no more replies');
  if (post.repliesCount >= LIMITS.repliesPerPost) {
    throw conflict(`A post can have at most ${formatLimit(LIMITS.repliesPerPost)} replies`);
  }
}

async function findParentAuthor(
  postId: number,
  parentId: number | null,
): Promise<number | undefined> {
  if (parentId === null) return undefined;
  const parent = await CommentModel.findOne(
    { _id: parentId, postId, isDeleted: false },
    'authorId',
  ).lean();
  if (!parent) throw badRequest('The reply that you are answering is not in this post', 'parentId');
  return parent.authorId;
}

async function findRepeat(
  authorId: number,
  postId: number,
  idempotencyKey: string,
): Promise<Comment | null> {
  const first = await CommentModel.findOne({ authorId, idempotencyKey }).lean();
  if (first?.isDeleted) throw notFound('Comment');
  if (first && first.postId !== postId)
    throw conflict('This Idempotency-Key was used for a reply to another post');
  return first && presentComment(first);
}

export async function createComment(
  viewer: Viewer,
  postId: number,
  input: CreateCommentInput,
  idempotencyKey: string | null = null,
): Promise<Comment> {
  const content = cleanContent(input.content, 'Comment content');
  const { parentId = null } = input;
  const authorId = viewer.id;

  const created = await transaction([threadKey(postId)], async (tx) => {
    const post = await holdPost(postId);
    const repeat = idempotencyKey && (await findRepeat(authorId, postId, idempotencyKey));
    if (repeat) return repeat;

    requireOpenThread(viewer, post);
    const parentAuthorId = await findParentAuthor(postId, parentId);
    const place = { postId, commentId: await nextId(CommentModel) };
    const position = post.replySequence + 1;
    const document = await CommentModel.create({
      _id: place.commentId,
      postId,
      position,
      parentId,
      authorId,
      content,
      idempotencyKey,
      ...(await claimFiles(viewer, place, { ...input, content }, null)),
    });
    const record = document.toObject();
    await indexComment(record);

    const comment = await presentComment(record);
    tx.push(postRoom(postId), 'comment:created', comment);
    await saveCounts(tx, post, {
      repliesCount: post.repliesCount + 1,
      replySequence: position,
      lastReplyPosition: position,
      lastActivityAt: record.createdAt,
    });
    await joinThread(tx, authorId, postId, position);
    await notifyOfWriting(
      tx,
      post,
      { type: 'comment_reply', actorId: authorId, ...place },
      content,
      parentAuthorId,
    );
    tx.touch('admin');
    return comment;
  });
  return { ...created, isLiked: false };
}

export async function announceTyping(viewer: Viewer, postId: number): Promise<void> {
  requireOpenThread(viewer, await loadPostSummary(postId));
  await announce((tx) =>
    tx.push(postRoom(postId), 'typing', { postId, username: viewer.username }),
  );
}
