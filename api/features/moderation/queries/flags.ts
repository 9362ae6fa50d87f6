import type { PageQuery, QueuedFlag } from '@common/schemas/moderation';
import { CommentModel } from '@api/db/models/comment';
import { FlagModel } from '@api/db/models/flag';
import { PostModel } from '@api/db/models/post';
import { loadAuthors } from '@api/features/members/authors';
import { loadOpenings } from '@api/features/search-index/openings';
import type { Page } from '@api/http/paging';
import { excerptOf, presentFlag } from '../presenter';
import { findPage } from './paged';

/** Oldest first, so that a new flag never moves the one that an admin is about to act on. */
export async function listFlags(query: PageQuery): Promise<Page<QueuedFlag>> {
  const page = await findPage(FlagModel, {}, { _id: 1 }, query);
  const flags = page.items;
  const [openingOf, posts, comments] = await Promise.all([
    loadOpenings(flags),
    PostModel.find({ _id: { $in: flags.map((flag) => flag.postId) } }, 'title authorId').lean(),
    CommentModel.find(
      { _id: { $in: flags.flatMap((flag) => flag.commentId ?? []) } },
      'authorId',
    ).lean(),
  ]);
  const authorOf = await loadAuthors([
    ...flags.map((flag) => flag.reporterId),
    ...[...posts, ...comments].map((writing) => writing.authorId),
  ]);

  const items = flags.flatMap((flag) => {
    const post = posts.find(({ _id }) => _id === flag.postId);
    const flagged =
      flag.commentId === null ? post : comments.find(({ _id }) => _id === flag.commentId);
    // Erased since the flags were read.
    if (!post || !flagged) return [];
    return {
      ...presentFlag(flag),
      reporter: authorOf(flag.reporterId),
      author: authorOf(flagged.authorId),
      postTitle: post.title,
      excerpt: excerptOf(openingOf(flag)),
    };
  });
  return { ...page, items };
}
