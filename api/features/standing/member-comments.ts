import { LIMITS } from '@common/limits';
import type { MemberComment, MemberCommentQuery } from '@common/schemas/standing';
import { findPosts } from '@api/access/posts';
import {
  countCommentsBy,
  countSolutionsBy,
  listCommentsBy,
  listSolutionsBy,
  readListedComments,
  type DatedComment,
} from '@api/access/standing';
import type { Reader } from '@api/access/viewer';
import { presentComments } from '@api/features/threads/comment-presenter';
import { asGuestSees, withLikes } from '@api/features/threads/queries/get-comment';
import { cursorAfter, olderThan, type Page } from '@api/http/paging';
import { cached } from '@api/stream/cache';

async function findPage(
  { sight }: Reader,
  memberId: number,
  { accepted, limit = LIMITS.pageSize, offset = 0, cursor }: MemberCommentQuery,
): Promise<Page<DatedComment>> {
  const slice = { after: olderThan(cursor), offset, limit: limit + 1 };
  const [counted] = await (accepted ? countSolutionsBy : countCommentsBy)(sight, [memberId]);
  const total = counted?.count ?? 0;
  const list = accepted ? listSolutionsBy : listCommentsBy;
  const listed = offset < total ? await list(sight, memberId, slice) : [];
  return { items: listed.slice(0, limit), total, next: cursorAfter(listed, limit) };
}

/** A reply whose thread has gone out of sight since it was listed is left out. */
async function* present(reader: Reader, listed: DatedComment[]): AsyncGenerator<MemberComment[]> {
  for await (const records of readListedComments(listed)) {
    const threads = await findPosts(
      reader.sight,
      { _id: { $in: records.map(({ postId }) => postId) } },
      { fields: 'title sectionId authorId' },
    ).hint({ _id: 1 });
    const posts = new Map(threads.map(({ _id, ...post }) => [_id, { id: _id, ...post }]));
    const comments = await withLikes((await presentComments(records)).map(asGuestSees), reader);
    yield comments.flatMap((comment) => {
      const post = posts.get(comment.postId);
      return post ? { ...comment, post } : [];
    });
  }
}

/** Only which replies are on the page is cached. Their texts may be long, and are streamed. */
export async function listMemberComments(
  reader: Reader,
  memberId: number,
  query: MemberCommentQuery,
): Promise<Page<MemberComment, AsyncIterable<MemberComment[]>>> {
  const page = await cached(
    query.accepted ? `solutions:${memberId}` : 'reply-counts',
    `by ${memberId} ${JSON.stringify(query)}`,
    reader,
    () => findPage(reader, memberId, query),
  );
  return { ...page, items: present(reader, page.items) };
}
