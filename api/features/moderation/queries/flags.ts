import type { PageQuery, QueuedFlag } from '@common/schemas/moderation';
import { findComments } from '@api/access/comments';
import { loadHtmlOpenings } from '@api/access/held-list';
import { findPosts } from '@api/access/posts';
import { whereInSight } from '@api/access/records';
import type { Sight } from '@api/access/sight';
import { excerptOfHtml } from '@api/content/text';
import { FlagModel } from '@api/db/models/flag';
import { loadAuthors } from '@api/features/members/authors';
import type { Page } from '@api/http/paging';
import { presentFlag } from '../presenter';
import { findPage } from './paged';

/** Oldest first, so that a new flag never moves the one that a moderator is about to act on. */
export async function listFlags(sight: Sight, query: PageQuery): Promise<Page<QueuedFlag>> {
  const page = await findPage(
    FlagModel,
    await whereInSight(sight, FlagModel, {}),
    { _id: 1 },
    query,
  );
  const flags = page.items;
  const [openingOf, posts, comments] = await Promise.all([
    loadHtmlOpenings(flags),
    findPosts(
      sight,
      { _id: { $in: flags.map((flag) => flag.postId) } },
      { fields: 'title authorId', evenIfHidden: true },
    ),
    findComments(
      sight,
      { _id: { $in: flags.flatMap((flag) => flag.commentId ?? []) } },
      { fields: 'authorId' },
    ),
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
      excerpt: excerptOfHtml(openingOf(flag)),
    };
  });
  return { ...page, items };
}
