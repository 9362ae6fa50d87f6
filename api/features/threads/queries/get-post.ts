import type { Post } from '@common/schemas/posts';
import { cachedOfThread, loadWholePost } from '@api/access/posts';
import type { Reader } from '@api/access/viewer';
import { presentPost } from '../post-presenter';
import { asGuestSees, withOriginals, withViewerState } from './viewer-state';

export async function getPost(reader: Reader, id: number): Promise<Post> {
  const shared = await cachedOfThread(reader, id, 'post', async (sight, showing) => {
    const post = await loadWholePost(sight, id, showing);
    return asGuestSees((await presentPost(post)).whole);
  });
  return (await withViewerState(await withOriginals([shared], reader), reader))[0] ?? shared;
}
