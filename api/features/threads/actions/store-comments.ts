import { formatLimit, LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import type { Comment, CreateCommentInput } from '@common/schemas/comments';
import { findComments, findCommentsOf } from '@api/access/comments';
import { holdPosts } from '@api/access/posts';
import { requireAbility } from '@api/access/require';
import { FULL_SIGHT } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import type { PreparedText } from '@api/content/prepare';
import { nextId } from '@api/db/ids';
import { threadKey } from '@api/db/keys';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import type { PostPlace, PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { notifyOfWritings, type NewWriting } from '@api/features/notifications/actions/fan-out';
import { indexNew } from '@api/features/search-index/indexing';
import { announceNewLinks } from '@api/features/thread-links/announce';
import { claimFiles } from '@api/features/uploads/claims';
import { joinThreads } from '@api/features/watches/actions';
import { badRequest, conflict, forbidden, notFound } from '@api/system/http-errors';
import { presentComments } from '../comment-presenter';
import { saveThreadCounts } from './save-post';

/** A reply that is yet to be stored. */
export interface NewComment {
  viewer: Viewer;
  postId: number;
  input: Omit<CreateCommentInput, 'content'>;
  text: PreparedText;
  idempotencyKey: string | null;
}

interface Placed extends NewWriting {
  post: PostSummary;
  record: CommentRecord;
  text: PreparedText;
}

export function requireOpenThread(viewer: Viewer, post: PostSummary): void {
  if (post.duplicateOfId !== null)
    throw forbidden('This post is closed as a duplicate, and takes no more replies');
  requireAbility(viewer, 'comment.create', post);
  if (post.repliesCount >= LIMITS.repliesPerPost) {
    throw conflict(`A post can have at most ${formatLimit(LIMITS.repliesPerPost)} replies`);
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
    if (first?.isHidden) throw notFound('Comment');
    if (first && first.postId !== postId)
      throw conflict('This Idempotency-Key was used for a reply to another post');
    return first;
  };
}

/** Makes the record of a thread's next reply, and counts it in `post`. */
async function place(
  { viewer, postId, input, text, idempotencyKey }: NewComment,
  post: PostSummary,
): Promise<Placed> {
  requireOpenThread(viewer, post);
  const { parentId = null } = input;
  const { content, mentions } = text;
  const answeredId = parentId === null ? undefined : await findParentAuthor(post, parentId);
  const commentId = await nextId(CommentModel);
  const record = new CommentModel({
    _id: commentId,
    postId,
    position: ++post.replySequence,
    parentId,
    authorId: viewer.id,
    content,
    linkedPostIds: text.linkedPostIds,
    idempotencyKey,
    ...(await claimFiles(viewer, { postId, commentId }, { ...input, content }, null)),
  }).toObject();
  post.repliesCount++;
  post.lastActivityAt = record.createdAt;
  const occasion = { type: 'comment_reply', actorId: viewer.id, postId, commentId } as const;
  return { post, record, text, occasion, mentions, answeredId };
}

async function save(tx: Tx, placed: Placed[]): Promise<void> {
  const records = placed.map(({ record }) => record);
  await CommentModel.insertMany(records, { lean: true });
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
  await saveThreadCounts(
    tx,
    [...new Set(placed.map(({ post }) => post))].map((post) => {
      const { repliesCount, replySequence, lastActivityAt } = post;
      return [
        post,
        { repliesCount, replySequence, lastReplyPosition: replySequence, lastActivityAt },
      ];
    }),
  );
  for (const { post, record } of placed) await announceNewLinks(tx, post, record);
  // Watches are stored first, so each author is notified of later replies in the same batch.
  await joinThreads(tx, records);
  await notifyOfWritings(tx, placed);
  tx.touch('admin-stats');
}

/** Stores replies, to any threads, in one transaction: all of them or none. */
export function storeComments(incoming: NewComment[]): Promise<Comment[]> {
  const postIds = [...new Set(incoming.map(({ postId }) => postId))];
  return transaction(postIds.map(threadKey), async (tx) => {
    const postOf = await holdPosts(postIds);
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
      const post = placed.find(({ record }) => record._id === comment.id)?.post;
      if (post) tx.about(post).push(postRoom(post._id), 'comment:created', comment);
    }
    if (placed.length > 0) await save(tx, placed);
    return comments;
  });
}
