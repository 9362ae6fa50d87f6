import type { Original } from '@common/schemas/thread-links';
import { cachedPosts } from '@api/access/posts';
import { cachedOriginals } from '@api/access/thread-links';
import type { Reader } from '@api/access/viewer';
import { presentHeading } from '@api/features/thread-links/presenter';
import { findShownComment } from '@api/features/threads/queries/get-comment';
import { notFound } from '@api/system/http-errors';

/** Null for a post that is no duplicate, and for an original that the reader cannot see. */
export async function findOriginal(reader: Reader, id: number): Promise<Original | null> {
  const posts = await cachedPosts(reader, [id]);
  if (posts.length === 0) throw notFound('Post');
  const original = (await cachedOriginals(reader, posts)).get(id);
  if (!original) return null;
  const solutionId = original.acceptedCommentId;
  const solution = solutionId === null ? null : await findShownComment(reader.sight, solutionId);
  return { ...presentHeading(original), solution };
}
