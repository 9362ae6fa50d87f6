import type { Author } from '@common/schemas/author';
import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import { POST_ORDERS, PostModel, type PostRecord } from '@api/db/models/post';
import { TagModel } from '@api/db/models/tag';
import type { PostFilter } from '@api/features/posts/filter';
import { loadAuthors } from '@api/features/users/authors';

const LISTED = 20;
/** The page is sent to every reader ahead of the app, so a long thread is cut. */
const REPLIES_LENGTH = 100_000;

export interface Thread {
  post: PostRecord;
  /** The solution, then the first replies. */
  replies: CommentRecord[];
  tags: string[];
  authorOf: (id: number) => Author;
}

export async function findThread(postId: number): Promise<Thread | null> {
  const post = await PostModel.findOne({ _id: postId, isDeleted: false }).lean();
  if (!post) return null;
  const shown = { postId, isDeleted: false };
  const [solution, first, tags] = await Promise.all([
    post.acceptedCommentId
      ? CommentModel.find({ ...shown, _id: post.acceptedCommentId }).lean()
      : [],
    CommentModel.find({ ...shown, isAccepted: false })
      .sort({ position: 1 })
      .limit(LISTED)
      .lean(),
    TagModel.find({ _id: { $in: post.tagIds } }).lean(),
  ]);
  let length = 0;
  const replies = [
    ...solution,
    ...first.filter(({ content }) => (length += content.length) <= REPLIES_LENGTH),
  ];
  const authorOf = await loadAuthors([post, ...replies].map(({ authorId }) => authorId));
  return { post, replies, tags: tags.map(({ name }) => name), authorOf };
}

export function findNewestPosts(filter: Omit<PostFilter, 'isDeleted'>): Promise<PostRecord[]> {
  return PostModel.find({ ...filter, isDeleted: false })
    .sort(POST_ORDERS.newest)
    .limit(LISTED)
    .lean();
}
