import { DAY_MS } from '@common/durations';
import { analyseHeading, analyseTags } from '@api/content/passages';
import { analyseOpening } from '@api/content/prepare';
import { previewHtml } from '@api/content/preview';
import type { CommentRecord } from '@api/db/models/comment';
import type { LikeRecord } from '@api/db/models/like';
import { solverOf, type PostRecord } from '@api/db/models/post';
import type { SearchEntryRecord } from '@api/db/models/search-entry';
import type { TagRecord } from '@api/db/models/tag';
import { newPost, newReply } from '@api/features/import/records';
import { entriesOf } from '@api/features/search-index/indexing';
import { heldAsNew } from '@api/features/threads/actions/hold';
import type { Random } from './random';
import { body, title } from './text';

/** Who writes, and where. */
export interface Circle {
  memberIds: number[];
  sectionIds: number[];
}

export interface Cast extends Circle {
  tags: TagRecord[];
}

interface ThreadPlan {
  postId: number;
  firstReplyId: number;
  replies: number;
  createdAt: Date;
  /** A held post must have no replies. */
  isHeld: boolean;
}

export interface GeneratedThread {
  post: PostRecord;
  comments: CommentRecord[];
  likes: LikeRecord[];
  entries: SearchEntryRecord[];
}

/** All replies of a thread come within this time. */
export const THREAD_LIFE_MS = 3 * DAY_MS;

function distinct<T>(most: number, draw: () => T): T[] {
  return [...new Set(Array.from({ length: most }, draw))];
}

export function generateThread(plan: ThreadPlan, cast: Cast, random: Random): GeneratedThread {
  const { postId, firstReplyId, replies, createdAt, isHeld } = plan;
  const member = (): number => random.pickByRank(cast.memberIds);
  const likes: LikeRecord[] = [];
  const like = (commentId: number | null, most: number): number => {
    const userIds = distinct(most, member);
    likes.push(...userIds.map((userId) => ({ userId, postId, commentId, createdAt })));
    return userIds.length;
  };

  const opening = body(random, 5);
  const preview = previewHtml(opening);
  const tags = distinct(random.between(0, 4), () => random.pickByRank(cast.tags));
  const isQuestion = random.chance(0.7);
  const isSolved = isQuestion && replies > 0 && random.chance(0.6);
  const solutionId = isSolved ? firstReplyId + random.between(0, replies - 1) : null;

  const comments = Array.from({ length: replies }, (_, at) => {
    const html = body(random, 2);
    const _id = firstReplyId + at;
    return newReply({
      _id,
      postId,
      position: at + 1,
      parentId: at > 0 && random.chance(0.2) ? _id - random.between(1, at) : null,
      authorId: member(),
      content: html,
      isAccepted: _id === solutionId,
      likesCount: like(_id, random.chance(0.1) ? 1 + random.rank(5) : 0),
      createdAt: new Date(createdAt.getTime() + (THREAD_LIFE_MS * (at + 1)) / replies),
    });
  });

  const authorId = member();
  const post = newPost({
    _id: postId,
    authorId,
    title: title(random),
    content: opening,
    preview: preview.html,
    isTruncated: preview.isTruncated,
    sectionId: random.pickByRank(cast.sectionIds),
    tagIds: tags.map((tag) => tag._id),
    answerState: isSolved ? 'solved' : isQuestion ? 'unanswered' : 'none',
    acceptedCommentId: solutionId,
    ...solverOf(
      { authorId },
      comments.find(({ isAccepted }) => isAccepted),
    ),
    likesCount: like(null, !isHeld && random.chance(0.3) ? 1 + random.rank(15) : 0),
    viewsCount: replies * 3 + random.rank(5000),
    repliesCount: replies,
    replySequence: replies,
    lastReplyPosition: replies,
    lastReplyAuthorId: comments.at(-1)?.authorId ?? null,
    lastActivityAt: comments.at(-1)?.createdAt ?? createdAt,
    createdAt,
    ...heldAsNew(isHeld ? 'links' : null),
  });
  const thread = { postId, sectionId: post.sectionId, isHidden: isHeld };
  const entries = [
    ...comments.map(({ _id, authorId, content }) => ({
      ...thread,
      commentId: _id,
      authorId,
      text: analyseOpening(content),
    })),
    {
      ...thread,
      commentId: null,
      authorId: post.authorId,
      title: analyseHeading(post.title),
      tags: analyseTags(tags.map((tag) => tag.name)),
      text: analyseOpening(opening),
    },
  ].flatMap(entriesOf);
  return { post, comments, likes, entries };
}
