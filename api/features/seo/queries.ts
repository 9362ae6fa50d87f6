import type { Author } from '@common/schemas/author';
import { firstBatchOf } from '@api/db/by-size';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import {
  POST_ORDERS,
  PostModel,
  type PostFilter,
  type PostRecord,
  type PostSummary,
} from '@api/db/models/post';
import { TagModel } from '@api/db/models/tag';
import { WITHOUT_CONTENT } from '@api/db/models/writing';
import { loadAuthors } from '@api/features/members/authors';
import { loadOpenings } from '@api/features/search-index/openings';

const LISTED = 20;
/** The page is sent to every reader ahead of the app, so a long thread is cut. */
const REPLIES_LENGTH = 100_000;

export interface ThreadPage {
  post: PostRecord;
  /** The solution, then the first replies. */
  replies: CommentRecord[];
  tags: string[];
  authorOf: (id: number) => Author;
  /** The start of the post (null) or of a reply, as plain text. */
  openingOf: (commentId: number | null) => string;
}

export async function findThreadPage(postId: number): Promise<ThreadPage | null> {
  const post = await PostModel.findOne({ _id: postId, isDeleted: false }).lean();
  if (!post) return null;
  const shown = { postId, isDeleted: false };
  const firstIds = await firstBatchOf(
    CommentModel,
    { ...shown, isAccepted: false },
    { position: 1 },
    LISTED,
  );
  const [found, tags] = await Promise.all([
    CommentModel.find({ ...shown, _id: { $in: [post.acceptedCommentId ?? [], firstIds].flat() } })
      .sort({ isAccepted: -1, position: 1 })
      .lean(),
    TagModel.find({ _id: { $in: post.tagIds } }).lean(),
  ]);
  let length = 0;
  const replies = found.filter(
    ({ isAccepted, content }) => isAccepted || (length += content.length) <= REPLIES_LENGTH,
  );
  const [authorOf, openingOf] = await Promise.all([
    loadAuthors([post, ...replies].map(({ authorId }) => authorId)),
    loadOpenings(
      [null, ...replies.map(({ _id }) => _id)].map((commentId) => ({ postId, commentId })),
    ),
  ]);
  return {
    post,
    replies,
    tags: tags.map(({ name }) => name),
    authorOf,
    openingOf: (commentId) => openingOf({ postId, commentId }),
  };
}

export function findNewestPosts(filter: Omit<PostFilter, 'isDeleted'>): Promise<PostSummary[]> {
  return PostModel.find({ ...filter, isDeleted: false }, WITHOUT_CONTENT)
    .sort(POST_ORDERS.newest)
    .limit(LISTED)
    .lean();
}

/** The whole texts of those of these posts that are at most `length` long, by id. */
export async function findShortTexts(ids: number[], length: number): Promise<Map<number, string>> {
  const isShort = { $expr: { $lte: [{ $strLenCP: '$content' }, length] } };
  const posts = await PostModel.find({ _id: { $in: ids }, ...isShort }, 'content').lean();
  return new Map(posts.map(({ _id, content }) => [_id, content]));
}
