import { LIMITS } from '@common/limits';
import type { Comment, CommentQuery } from '@common/schemas/comments';
import { findCommentsOf, readCommentsOf } from '@api/access/comments';
import { cachedOfThread, loadPost } from '@api/access/posts';
import type { Reader } from '@api/access/viewer';
import { SIZE_ONLY, type Sized } from '@api/db/by-size';
import type { CommentRecord } from '@api/db/models/comment';
import type { PostSummary } from '@api/db/models/post';
import type { Page } from '@api/http/paging';
import { presentComments } from '../comment-presenter';
import { asGuestSees, withLikes } from './get-comment';
import { followedByHeld, heldCommentIds } from './held-comments';

// A page within both of these is read whole and cached. Any other is streamed.
const MOST_CACHED = 200;
const LARGEST_CACHED = 256 * 1024;

/** The positions of a page's first and last reply. */
interface Stretch {
  $gte: number;
  $lte: number;
}

type Row = Sized & { position: number };

async function present(records: CommentRecord[]): Promise<Comment[]> {
  return (await presentComments(records)).map(asGuestSees);
}

/** A page of ordinary size with its replies, and a larger one as the stretch that holds them. */
async function findPage(
  post: PostSummary,
  query: CommentQuery,
): Promise<Page<Comment, Comment[] | Stretch>> {
  const { limit = LIMITS.repliesPerPost, offset = 0, after = 0, before } = query;
  const { repliesCount: total, replySequence } = post;
  const isBackwards = before !== undefined;
  const wanted = { position: { $gt: after, $lt: before ?? replySequence + 1 } };
  const rowsFrom = (skipped: number, most: number, fields = {}): Promise<Row[]> =>
    findCommentsOf(post, wanted, { position: 1, ...fields })
      .sort({ position: isBackwards ? -1 : 1 })
      .skip(offset + skipped)
      .limit(most)
      .lean<Row[]>();

  const rows = await rowsFrom(0, Math.min(limit, MOST_CACHED) + 1, SIZE_ONLY);
  const [first] = rows;
  if (!first) return { items: [], total, next: null };
  const isOutlined = limit <= MOST_CACHED || rows.length <= MOST_CACHED;
  const [last, following] = isOutlined ? rows.slice(limit - 1) : await rowsFrom(limit - 1, 2);
  const next = last && following ? { [isBackwards ? 'before' : 'after']: last.position } : null;
  const stretch = isBackwards
    ? { $gte: last?.position ?? after + 1, $lte: first.position }
    : { $gte: first.position, $lte: last?.position ?? replySequence };

  const bytes = rows.slice(0, limit).reduce((sum, row) => sum + row.bytes, 0);
  if (!isOutlined || bytes > LARGEST_CACHED) return { items: stretch, total, next };
  const records = findCommentsOf(post, { position: stretch }).sort({ position: 1 });
  const items = await present(await records.batchSize(MOST_CACHED + 1));
  Object.freeze(items);
  return { items, total, next };
}

async function* streamReplies(
  reader: Reader,
  postId: number,
  stretch: Stretch,
): AsyncGenerator<Comment[]> {
  const post = await loadPost(reader.sight, postId, { heldFor: reader });
  const batches = readCommentsOf(post, { position: stretch }, { position: 1 });
  for await (const records of batches) yield await withLikes(await present(records), reader);
}

/** Held replies have no place in the order, and follow the last page. */
export async function listComments(
  reader: Reader,
  postId: number,
  query: CommentQuery,
): Promise<Page<Comment, Comment[] | AsyncIterable<Comment[]>>> {
  const { items, total, next } = await cachedOfThread(
    reader,
    postId,
    JSON.stringify(query),
    async (sight, showing) => {
      const post = await loadPost(sight, postId, showing);
      return { ...(await findPage(post, query)), sectionId: post.sectionId };
    },
  );
  const isEmpty = Array.isArray(items) && items.length === 0;
  const isLastPage = !next && query.before === undefined && !(isEmpty && query.offset);
  const heldIds = isLastPage ? await heldCommentIds(reader, postId) : [];
  const shown = Array.isArray(items)
    ? await withLikes(items, reader)
    : streamReplies(reader, postId, items);
  return {
    total,
    next,
    items: heldIds.length > 0 ? followedByHeld(reader, shown, heldIds) : shown,
  };
}
