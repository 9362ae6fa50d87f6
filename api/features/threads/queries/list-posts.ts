import { LIMITS } from '@common/limits';
import type { Post, PostQuery } from '@common/schemas/posts';
import { findPosts } from '@api/access/posts';
import type { Reader } from '@api/access/viewer';
import { POST_ORDERS } from '@api/db/models/post';
import { cursorAfter, offsetPage, olderThan, type Page } from '@api/http/paging';
import { cached } from '@api/stream/cache';
import { badRequest } from '@api/system/http-errors';
import { guestPreviews } from './previews';
import { followsMutes, isOwnList, selectPosts } from './selection';
import { withViewerState } from './viewer-state';

const NO_POSTS: Page<Post> = { items: [], total: 0, next: null };

/** The posts are as a guest sees them. */
async function readPage(reader: Reader, query: PostQuery): Promise<Page<Post>> {
  const { sortBy = 'latest', limit = LIMITS.pageSize, offset = 0, cursor } = query;
  if (cursor && sortBy !== 'newest') throw badRequest('A cursor needs sortBy=newest', 'cursor');
  const after = olderThan(cursor);
  const selection = await selectPosts(reader, query);
  const total = (await selection?.count()) ?? 0;
  if (!selection || offset >= total) return { ...NO_POSTS, total };

  const posts = await findPosts(reader.sight, { ...selection.filter, ...after })
    .sort(POST_ORDERS[sortBy])
    .skip(offset)
    .limit(limit + 1);
  const items = await guestPreviews(reader, posts.slice(0, limit));
  Object.freeze(items);
  return sortBy === 'newest'
    ? { items, total, next: cursorAfter(posts, limit) }
    : offsetPage(items, total, offset);
}

export async function listPosts(reader: Reader, query: PostQuery): Promise<Page<Post>> {
  const read = (): Promise<Page<Post>> => readPage(reader, query);
  const mutes = followsMutes(reader, query) ? [reader.mutedSectionIds, reader.mutedPostIds] : [];
  const name = JSON.stringify([query, ...mutes]);
  const page = await (isOwnList(query) ? read() : cached('feed', name, reader, read));
  return reader.id ? { ...page, items: await withViewerState(page.items, reader) } : page;
}
