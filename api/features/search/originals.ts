import { findPosts } from '@api/access/posts';
import { cachedOriginals } from '@api/access/thread-links';
import type { Reader } from '@api/access/viewer';
import { DUPLICATES_INDEX, type PostFilter, type PostSummary } from '@api/db/models/post';

// A search that finds a duplicate shows its original in its place.

export type Originals = Map<number, PostSummary>;

function passes(post: PostSummary, filter: PostFilter): boolean {
  const { sectionId, tagIds, authorId = post.authorId, answerState = post.answerState } = filter;
  return (
    (sectionId?.$in.includes(post.sectionId) ?? true) &&
    (tagIds === undefined || post.tagIds.includes(tagIds)) &&
    authorId === post.authorId &&
    answerState === post.answerState
  );
}

/** For the duplicates among these posts: the originals that the reader sees and the filter lets in. */
export async function loadOriginals(
  reader: Reader,
  postIds: number[],
  filter: PostFilter,
): Promise<Originals> {
  if (postIds.length === 0) return new Map();
  const duplicates = await findPosts(
    reader.sight,
    { _id: { $in: postIds }, duplicateOfId: { $gt: 0 } },
    { fields: 'duplicateOfId' },
  ).hint(DUPLICATES_INDEX);
  const originals = await cachedOriginals(reader, duplicates);
  return new Map([...originals].filter(([, original]) => passes(original, filter)));
}

/** Returns a test that passes only the first of the posts that lead to one thread. */
export function firstToEachThread(originals: Originals): (postId: number) => boolean {
  const seen = new Set<number>();
  return (postId) => {
    const id = originals.get(postId)?._id ?? postId;
    return !seen.has(id) && Boolean(seen.add(id));
  };
}
