import { LIMITS } from '@common/limits';
import { formatNumber } from '@common/numbers';
import type { Comment, CreateCommentInput } from '@common/schemas/comments';
import { findComments, findCommentsOf } from '@api/access/comments';
import { audiencesOf } from '@api/access/held';
import { reservePosts } from '@api/access/posts';
import { requireAbility } from '@api/access/require';
import { FULL_SIGHT } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import type { PreparedText } from '@api/content/prepare';
import { nextId } from '@api/db/ids';
import { threadKey } from '@api/db/keys';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import type { PostPlace, PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { judge } from '@api/features/newcomers/judge';
import type { Screening } from '@api/features/newcomers/screening';
import { claimFiles } from '@api/features/uploads/claims';
import { badRequest, conflict, forbidden, notFound } from '@api/system/http-errors';
import { presentComments } from '../comment-presenter';
import { announceQueue, askForReview, heldAsNew } from './hold';
import { publishComments, takeNextPosition, type Placed } from './publish-comments';

/** A reply that is yet to be stored. */
export interface NewComment {
  viewer: Viewer;
  postId: number;
  input: Omit<CreateCommentInput, 'content'>;
  text: PreparedText;
  screening: Screening | null;
  idempotencyKey: string | null;
}

export function requireOpenThread(viewer: Viewer, post: PostSummary): void {
  if (post.duplicateOfId !== null)
    throw forbidden('This post is closed as a duplicate, and takes no more replies');
  requireAbility(viewer, 'comment.create', post);
  if (post.repliesCount >= LIMITS.repliesPerPost) {
    throw conflict(`A post can have at most ${formatNumber(LIMITS.repliesPerPost)} replies`);
  }
}

async function findParentAuthor(post: PostPlace, parentId: number): Promise<number> {
  const [parent] = await findCommentsOf(post, { _id: parentId }, 'authorId');
  if (!parent) throw badRequest('The reply that you are answering is not in this post', 'parentId');
  return parent.authorId;
}

/** Returns the look-up of the stored reply that a new one repeats. */
async function loadRepeats(
  incoming: NewComment[],
): Promise<(reply: NewComment) => CommentRecord | undefined> {
  const keys = incoming.flatMap(({ idempotencyKey }) => idempotencyKey ?? []);
  const filter = {
    authorId: { $in: incoming.map(({ viewer }) => viewer.id) },
    idempotencyKey: { $in: keys },
  };
  const earlier = keys.length > 0 ? await findComments(FULL_SIGHT, filter) : [];
  return ({ viewer, postId, idempotencyKey }) => {
    const first = earlier.find(
      (stored) => stored.authorId === viewer.id && stored.idempotencyKey === idempotencyKey,
    );
    if (first?.deletedAt) throw notFound('Comment');
    if (first && first.postId !== postId)
      throw conflict('This Idempotency-Key was used for a reply to another post');
    return first;
  };
}

/** Makes the record of a reply. A held one takes no place in its thread until it is approved. */
async function place(
  { viewer, postId, input, text, screening, idempotencyKey }: NewComment,
  post: PostSummary,
): Promise<Placed> {
  requireOpenThread(viewer, post);
  const { parentId = null } = input;
  const { content } = text;
  const answeredId = parentId === null ? undefined : await findParentAuthor(post, parentId);
  const reason = await judge(screening, { kind: 'comment' });
  const commentId = await nextId(CommentModel);
  const record = new CommentModel({
    _id: commentId,
    postId,
    parentId,
    authorId: viewer.id,
    content,
    linkedPostIds: text.linkedPostIds,
    idempotencyKey,
    fingerprint: screening?.fingerprint,
    ...(await claimFiles(viewer, { postId, commentId }, { ...input, content }, null)),
    ...(reason ? { position: 0, ...heldAsNew(reason) } : takeNextPosition(post)),
  }).toObject();
  return { post, record, text, answeredId };
}

async function save(tx: Tx, placed: Placed[]): Promise<void> {
  await CommentModel.insertMany(
    placed.map(({ record }) => record),
    { lean: true },
  );
  const shown = placed.filter(({ record }) => !record.hold);
  if (shown.length > 0) await publishComments(tx, shown);
  for (const { post, record } of placed.filter(({ record }) => record.hold)) {
    announceQueue(tx, post, record);
    await askForReview(tx, post, record);
  }
}

/** Stores replies, to any threads, in one transaction: all of them or none. */
export function storeComments(incoming: NewComment[]): Promise<Comment[]> {
  const postIds = [...new Set(incoming.map(({ postId }) => postId))];
  return transaction(postIds.map(threadKey), async (tx) => {
    const postOf = await reservePosts(postIds);
    const repeatOf = await loadRepeats(incoming);
    const placed: Placed[] = [];
    const records: CommentRecord[] = [];
    for (const reply of incoming) {
      const post = postOf(reply.viewer.sight, reply.postId);
      const repeat = repeatOf(reply);
      if (repeat) {
        records.push(repeat);
        continue;
      }
      const next = await place(reply, post);
      placed.push(next);
      records.push(next.record);
    }

    const comments = await presentComments(records);
    for (const comment of comments) {
      const added = placed.find(({ record }) => record._id === comment.id);
      if (!added) continue;
      // Only an approval announces a held reply as created, so that nobody hears so twice.
      const name = comment.isHeld ? 'comment:updated' : 'comment:created';
      for (const to of audiencesOf(added.post, added.record))
        tx.about(added.post).push(to, name, comment);
    }
    if (placed.length > 0) await save(tx, placed);
    return comments;
  });
}
