import { groupBy } from '@common/group-by';
import { findMissingRanges } from '@common/unread';
import { inBatches } from '@api/db/by-size';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import { LikeModel } from '@api/db/models/like';
import { answerStateOf, PostModel, solverOf, type PostRecord } from '@api/db/models/post';
import { restorableSince } from '@api/features/threads/restorable';
import { inspectFileEntries } from './file-entries';
import { drift, idsOf, type Fault, type Inspection } from './inspection';
import { searchInspector } from './search-entries';

type LikesOf = (postId: number, commentId: number | null) => number;

const POST_FIELDS =
  'authorId isHidden sectionId repliesCount replySequence lastReplyPosition lastReplyAuthorId missingRanges likesCount importedLikes answerState acceptedCommentId solverId solvedAt duplicateOfId attachments.url';
const REPLIES_AT_ONCE = 20_000;
const REPLY_FIELDS =
  'postId position authorId createdAt parentId isAccepted isHidden likesCount importedLikes attachments.url';

async function countLikes(postIds: number[]): Promise<LikesOf> {
  const groups = await LikeModel.aggregate<{ _id: [number, number | null]; count: number }>([
    { $match: { postId: { $in: postIds } } },
    { $group: { _id: ['$postId', '$commentId'], count: { $sum: 1 } } },
  ]);
  const counts = new Map(groups.map(({ _id, count }) => [_id.join(), count]));
  return (...key) => counts.get(key.join()) ?? 0;
}

const lastPosition = (replies: CommentRecord[]): number =>
  replies.reduce((last, reply) => Math.max(last, reply.position), 0);

/** The post names its solution; where that is no reply of its own, a reply's mark decides. */
function solutionOf(post: PostRecord, shown: CommentRecord[]): number | null {
  if (post.answerState === 'none') return null;
  const named = shown.find((reply) => reply._id === post.acceptedCommentId);
  const marked =
    post.answerState === 'solved' ? shown.find((reply) => reply.isAccepted) : undefined;
  return (named ?? marked)?._id ?? null;
}

function inspectThread(post: PostRecord, replies: CommentRecord[], likesOf: LikesOf): Fault[] {
  const { _id } = post;
  const shown = replies.filter((reply) => !reply.isHidden);
  const solutionId = solutionOf(post, shown);
  const replyIds = new Set<number | null>(replies.map((reply) => reply._id));

  const answerState = post.answerState === 'none' ? 'none' : solutionId ? 'solved' : 'unanswered';
  const lastReplyPosition = lastPosition(shown);
  const replySequence = Math.max(post.replySequence, lastPosition(replies));
  const expected: Partial<PostRecord> = {
    repliesCount: shown.length,
    lastReplyPosition,
    lastReplyAuthorId:
      shown.find(({ position }) => position === lastReplyPosition)?.authorId ?? null,
    replySequence,
    missingRanges: findMissingRanges(
      shown.map(({ position }) => position),
      replySequence,
    ),
    likesCount: post.importedLikes + likesOf(_id, null),
    acceptedCommentId: solutionId,
    ...solverOf(
      post,
      shown.find((reply) => reply._id === solutionId),
    ),
    answerState: answerStateOf({ ...post, answerState }),
  };
  const ofPost = drift(_id, `Post ${_id}`, post, expected, ($set) =>
    PostModel.updateOne({ _id }, { $set, $inc: { rev: 1, countsRev: 1 } }),
  );
  const ofReplies = replies.flatMap((reply) => {
    const expected = {
      likesCount: reply.importedLikes + likesOf(_id, reply._id),
      isAccepted: reply._id === solutionId,
      parentId: replyIds.has(reply.parentId) ? reply.parentId : null,
    };
    return drift(_id, `Reply ${reply._id}`, reply, expected, ($set) =>
      CommentModel.updateOne({ _id: reply._id }, { $set, $inc: { rev: 1 } }),
    );
  });
  return [...ofPost, ...ofReplies];
}

async function inspectThreads(posts: PostRecord[]): Promise<Fault[]> {
  const ids = posts.map((post) => post._id);
  const all = await CommentModel.find({ postId: { $in: ids } }, REPLY_FIELDS).lean();
  const likesOf = await countLikes(ids);
  const inspectSearch = await searchInspector(posts, all);

  const repliesOf = groupBy(all, ({ postId }) => postId);
  const faults = posts.flatMap((post) => {
    const replies = repliesOf.get(post._id) ?? [];
    return [...inspectThread(post, replies, likesOf), ...inspectSearch(post, replies)];
  });
  return [...faults, ...(await inspectFileEntries(posts, all))];
}

async function inspect(ids: number[]): Promise<Fault[]> {
  // A post that can no longer be restored is being erased, which takes more than one transaction.
  const isKept = { deletedAt: { $not: { $lt: restorableSince() } } };
  const posts = await PostModel.find({ _id: { $in: ids }, ...isKept }, POST_FIELDS).lean();
  const faults: Fault[][] = [];
  for await (const some of inBatches(posts, (post) => post.replySequence, REPLIES_AT_ONCE)) {
    faults.push(await inspectThreads(some));
  }
  return faults.flat();
}

export const threadInspection: Inspection = {
  label: 'Threads',
  subjects: () => idsOf(PostModel),
  inspect,
};
