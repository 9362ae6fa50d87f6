import type { Author } from '@common/schemas/author';
import { findCommentsOf, firstCommentIdsOf } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { loadOpenings } from '@api/access/search-entries';
import type { Sight } from '@api/access/sight';
import type { CommentRecord } from '@api/db/models/comment';
import {
  POST_ORDERS,
  type PostFilter,
  type PostRecord,
  type PostSummary,
} from '@api/db/models/post';
import { TagModel } from '@api/db/models/tag';
import { loadAuthors } from '@api/features/members/authors';
import { spellingIn } from '@api/features/tags/names';

const LISTED = 20;
/** The page is sent to every reader ahead of the app, so a long thread is cut. */
const REPLIES_LENGTH = 100_000;

export interface ThreadPage {
  post: PostRecord;
  /** For a duplicate, if this is in sight. */
  original: PostSummary | undefined;
  /** The solution, then the first replies. */
  replies: CommentRecord[];
  tags: string[];
  authorOf: (id: number) => Author;
  /** The start of the post (null) or of a reply, as plain text. */
  openingOf: (commentId: number | null) => string;
}

export async function findThreadPage(sight: Sight, postId: number): Promise<ThreadPage | null> {
  const [post] = await findPosts(sight, { _id: postId }, { fields: '' });
  if (!post) return null;
  const [original] = post.duplicateOfId ? await findPosts(sight, { _id: post.duplicateOfId }) : [];
  const firstIds = await firstCommentIdsOf(post, { isAccepted: false }, LISTED);
  const [found, tags] = await Promise.all([
    findCommentsOf(post, { _id: { $in: [post.acceptedCommentId ?? [], firstIds].flat() } }).sort({
      isAccepted: -1,
      position: 1,
    }),
    TagModel.find({ _id: { $in: post.tagIds } }).lean(),
  ]);
  let length = 0;
  const replies = found.filter(
    ({ isAccepted, content }) => isAccepted || (length += content.length) <= REPLIES_LENGTH,
  );
  const [authorOf, openingOf] = await Promise.all([
    loadAuthors([post, ...replies].map(({ authorId }) => authorId)),
    loadOpenings(
      sight,
      [null, ...replies.map(({ _id }) => _id)].map((commentId) => ({ postId, commentId })),
    ),
  ]);
  return {
    post,
    original,
    replies,
    tags: post.tagIds
      .flatMap((id) => tags.find(({ _id }) => _id === id) ?? [])
      .map((tag) => spellingIn(post.sectionId, tag)),
    authorOf,
    openingOf: (commentId) => openingOf({ postId, commentId }),
  };
}

export function findNewestPosts(sight: Sight, filter: PostFilter): Promise<PostSummary[]> {
  return findPosts(sight, filter).sort(POST_ORDERS.newest).limit(LISTED);
}

/** The whole texts of those of these posts that are at most `length` long, by id. */
export async function findShortTexts(
  sight: Sight,
  ids: number[],
  length: number,
): Promise<Map<number, string>> {
  const isShort = { $expr: { $lte: [{ $strLenCP: '$content' }, length] } };
  const posts = await findPosts(sight, { _id: { $in: ids }, ...isShort }, { fields: 'content' });
  return new Map(posts.map(({ _id, content }) => [_id, content]));
}
