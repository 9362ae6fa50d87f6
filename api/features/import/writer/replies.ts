import { LIMITS } from '@common/limits';
import { formatNumber } from '@common/numbers';
import { reserveIds } from '@api/db/ids';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import { PostModel, solverOf, type PostRecord } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { indexNew } from '@api/features/search-index/indexing';
import { updateTallies } from '@api/features/tallies/tallies';
import { newReply } from '../records';
import type { SourceReply } from '../source';
import { skip, type Run } from './run';
import { solvedBy } from './staging';
import { notYetImported, prepare, type Prepared } from './texts';

interface Parent {
  postId: number;
  parentId: number | null;
}

interface Placed extends Prepared<SourceReply>, Parent {
  _id: number;
  isSolution: boolean;
}

async function findParents(run: Run, replies: SourceReply[]): Promise<Map<string | null, Parent>> {
  const filter = { importKey: { $in: replies.map(({ parentKey }) => run.importKey(parentKey)) } };
  const posts = await PostModel.find(filter, 'importKey').lean();
  const comments = await CommentModel.find(filter, 'importKey postId').lean();
  return new Map<string | null, Parent>([
    ...posts.map(({ importKey, _id }) => [importKey, { postId: _id, parentId: null }] as const),
    ...comments.map(
      ({ importKey, _id, postId }) => [importKey, { postId, parentId: _id }] as const,
    ),
  ]);
}

/** Moves the post's own fields on as a reply does. A solution that a member chose here stays. */
function append(
  post: PostRecord,
  { _id, postId, parentId, fields, isSolution }: Placed,
): CommentRecord {
  const isAccepted = isSolution && post.answerState === 'unanswered';
  const position = ++post.replySequence;
  post.lastReplyPosition = position;
  post.lastReplyAuthorId = fields.authorId;
  post.repliesCount += 1;
  if (fields.createdAt > post.lastActivityAt) post.lastActivityAt = fields.createdAt;
  if (isAccepted)
    Object.assign(post, { answerState: 'solved', acceptedCommentId: _id }, solverOf(post, fields));
  return newReply({ ...fields, _id, postId, parentId, position, isAccepted });
}

/** The fields of a post that `append` changes. */
const APPENDED = [
  'replySequence',
  'lastReplyPosition',
  'lastReplyAuthorId',
  'repliesCount',
  'lastActivityAt',
  'answerState',
  'acceptedCommentId',
  'solverId',
  'solvedAt',
] as const;

async function savePosts(posts: PostRecord[]): Promise<void> {
  await PostModel.bulkWrite(
    posts.map((post) => {
      const $set = Object.fromEntries(APPENDED.map((field) => [field, post[field]]));
      const update = { $set, $inc: { rev: 1, countsRev: 1 } };
      return { updateOne: { filter: { _id: post._id }, update } };
    }),
  );
}

async function appendAll(tx: Tx, placed: Placed[]): Promise<CommentRecord[]> {
  const ids = placed.map(({ postId }) => postId);
  const posts = await PostModel.find(
    { _id: { $in: ids }, isHidden: false },
    '-content -preview',
  ).lean();
  const before = structuredClone(posts);
  const comments = placed.flatMap((reply) => {
    const post = posts.find(({ _id }) => _id === reply.postId);
    return post && post.repliesCount < LIMITS.repliesPerPost ? append(post, reply) : [];
  });
  if (comments.length === 0) return [];

  await CommentModel.insertMany(comments, { lean: true });
  const sectionIds = new Map(posts.map(({ _id, sectionId }) => [_id, sectionId]));
  const texts = new Map(placed.map(({ _id, text }) => [_id, text]));
  await indexNew(
    tx,
    comments.map(({ _id, postId, authorId }) => ({
      postId,
      commentId: _id,
      authorId,
      sectionId: sectionIds.get(postId) ?? 0,
      text: texts.get(_id),
    })),
  );
  await savePosts(posts);
  await updateTallies(tx, before, posts);
  return comments;
}

/** Writes one batch of replies. Returns those whose parent is not there, or not yet. */
export async function writeReplies(run: Run, batch: SourceReply[]): Promise<SourceReply[]> {
  const replies = await notYetImported(run, CommentModel, batch);
  if (replies.length === 0) return [];
  const parents = await findParents(run, replies);
  const solutions = await solvedBy(replies.map(({ key }) => key));
  const prepared = await prepare(run, replies);
  let nextId = await reserveIds(CommentModel.collection.name, prepared.length);

  const placed: Placed[] = [];
  const orphans: SourceReply[] = [];
  for (const { source, text, fields } of prepared) {
    const parent = parents.get(run.importKey(source.parentKey));
    if (parent) {
      const _id = nextId++;
      const isSolution = solutions.get(source.key) === source.parentKey;
      placed.push({ source, text, fields, ...parent, _id, isSolution });
      parents.set(fields.importKey, { postId: parent.postId, parentId: _id });
    } else orphans.push(source);
  }

  const written = await transaction([], (tx) => appendAll(tx, placed));
  run.summary.replies += written.length;
  run.summary.solutions += written.filter((comment) => comment.isAccepted).length;
  for (const { _id, source } of placed) {
    if (written.some((comment) => comment._id === _id)) continue;
    skip(run, source, `its post is deleted, or has ${formatNumber(LIMITS.repliesPerPost)} replies`);
  }
  return orphans;
}
