import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import { loadWholePost } from '@api/access/posts';
import type { Reader } from '@api/access/viewer';
import { cached } from '@api/stream/cache';
import { presentPost } from '../post-presenter';
import { asGuestSees, withViewerState } from './viewer-state';

export async function getPost(reader: Reader, id: number): Promise<Post> {
  const shared = await cached(postRoom(id), 'post', reader, async () => {
    const post = await loadWholePost(reader.sight, id);
    return asGuestSees((await presentPost(post)).whole);
  });
  return (await withViewerState([shared], reader))[0] ?? shared;
}
