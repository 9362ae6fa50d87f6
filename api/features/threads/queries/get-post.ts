import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import type { Viewer } from '@api/access/viewer';
import { PostModel } from '@api/db/models/post';
import { cached } from '@api/stream/cache';
import { notFound } from '@api/system/http-errors';
import { presentPost } from '../post-presenter';
import { asGuestSees, withViewerState } from './viewer-state';

export async function getPost(viewer: Viewer | null, id: number): Promise<Post> {
  const shared = await cached(postRoom(id), 'post', viewer, async () => {
    const post = await PostModel.findOne({ _id: id, isDeleted: false }).lean();
    if (!post) throw notFound('Post');
    return asGuestSees((await presentPost(post)).whole);
  });
  return (await withViewerState([shared], viewer))[0] ?? shared;
}
