import { LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import type { Backlink, Heading } from '@common/schemas/thread-links';
import { cachedPosts } from '@api/access/posts';
import { findLinkingPlaces } from '@api/access/thread-links';
import type { Reader } from '@api/access/viewer';
import { cached } from '@api/stream/cache';
import { notFound } from '@api/system/http-errors';
import { presentHeading } from './presenter';

export async function listHeadings(reader: Reader, ids: number[]): Promise<Heading[]> {
  return (await cachedPosts(reader, [...new Set(ids)])).map(presentHeading);
}

export async function listBacklinks(reader: Reader, postId: number): Promise<Backlink[]> {
  if ((await cachedPosts(reader, [postId])).length === 0) throw notFound('Post');
  const places = await cached(postRoom(postId), 'backlinks', reader, () =>
    findLinkingPlaces(reader.sight, postId, LIMITS.backlinks),
  );
  const commentIds = new Map(places.map((place) => [place.postId, place.commentId]));
  const headings = await listHeadings(reader, [...commentIds.keys()]);
  return headings.map((heading) => ({ ...heading, commentId: commentIds.get(heading.id) ?? null }));
}
