import { LIMITS } from '@common/limits';
import type { DeletedPost, PageQuery } from '@common/schemas/moderation';
import { htmlToText } from '@api/content/text';
import { PostModel } from '@api/db/models/post';
import { loadAuthors } from '@api/features/members/authors';
import type { Page } from '@api/http/paging';
import { excerptOf } from '../presenter';
import { findPage } from './paged';

const RESTORABLE_MS = LIMITS.restoreDays * 24 * 60 * 60 * 1000;

/** Those that can still be restored, the latest deletion first. */
export async function listDeletedPosts(query: PageQuery): Promise<Page<DeletedPost>> {
  const filter = { isDeleted: true, deletedAt: { $gte: new Date(Date.now() - RESTORABLE_MS) } };
  const page = await findPage(PostModel, filter, { deletedAt: -1, _id: -1 }, query);
  const authorOf = await loadAuthors(page.items.map((post) => post.authorId));
  const items = page.items.map((post) => ({
    id: post._id,
    title: post.title,
    excerpt: excerptOf(htmlToText(post.preview).replace(/\s+/g, ' ')),
    author: authorOf(post.authorId),
    repliesCount: post.repliesCount,
    deletedAt: new Date(Number(post.deletedAt)).toISOString(),
    restorableUntil: new Date(Number(post.deletedAt) + RESTORABLE_MS).toISOString(),
  }));
  return { ...page, items };
}
