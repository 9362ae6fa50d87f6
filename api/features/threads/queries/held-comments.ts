import { LIMITS } from '@common/limits';
import type { Comment } from '@common/schemas/comments';
import { listHeldCommentsOf, readHeldComments } from '@api/access/comments';
import { isStaff } from '@api/access/held';
import type { Reader } from '@api/access/viewer';
import { cachedForAll } from '@api/stream/cache';
import { presentComments } from '../comment-presenter';
import { asGuestSees, withLikes } from './get-comment';

/** The ids of the held replies that this reader sees in a thread that they can read. */
export async function heldCommentIds(reader: Reader, postId: number): Promise<number[]> {
  if (!reader.id) return [];
  const held = await cachedForAll(`held:${postId}`, 'replies', reader, () =>
    listHeldCommentsOf(postId),
  );
  return held
    .filter(({ authorId }) => authorId === reader.id || isStaff(reader))
    .slice(0, LIMITS.heldRepliesListed)
    .map(({ _id }) => _id);
}

export async function* followedByHeld(
  reader: Reader,
  shown: Comment[] | AsyncIterable<Comment[]>,
  heldIds: number[],
): AsyncGenerator<Comment[]> {
  yield* Array.isArray(shown) ? [shown] : shown;
  for await (const records of readHeldComments(heldIds))
    yield await withLikes((await presentComments(records)).map(asGuestSees), reader);
}
