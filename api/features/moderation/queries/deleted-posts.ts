import { LIMITS } from '@common/limits';
import type { DeletedPost, PageQuery } from '@common/schemas/moderation';
import { countPosts, findPosts } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import { excerptOfHtml } from '@api/content/text';
import { loadAuthors } from '@api/features/members/authors';
import { RESTORABLE_MS, restorableSince } from '@api/features/threads/restorable';
import { offsetPage, type Page } from '@api/http/paging';

/** Those that can still be restored, the latest deletion first. */
export async function listDeletedPosts(
  sight: Sight,
  { limit = LIMITS.pageSize, offset = 0 }: PageQuery,
): Promise<Page<DeletedPost>> {
  const filter = { isHidden: true, deletedAt: { $gte: restorableSince() } };
  const [posts, total] = await Promise.all([
    findPosts(sight, filter).sort({ deletedAt: -1, _id: -1 }).skip(offset).limit(limit),
    countPosts(sight, filter),
  ]);
  const authorOf = await loadAuthors(posts.map((post) => post.authorId));
  const items = posts.map((post) => ({
    id: post._id,
    title: post.title,
    excerpt: excerptOfHtml(post.preview),
    author: authorOf(post.authorId),
    repliesCount: post.repliesCount,
    deletedAt: new Date(Number(post.deletedAt)).toISOString(),
    restorableUntil: new Date(Number(post.deletedAt) + RESTORABLE_MS).toISOString(),
  }));
  return offsetPage(items, total, offset);
}
