import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import type { Viewer } from '@api/access/viewer';
import { PostModel, type PostSummary } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import { WITHOUT_CONTENT } from '@api/db/models/writing';
import { findAuthors } from '@api/features/members/authors';
import { cachedById } from '@api/stream/cache';
import { presentPreview } from '../post-presenter';
import { asGuestSees, withViewerState } from './viewer-state';

// Many lists show the same few members, sections and tags. A rename clears the whole cache.
const authorsOf = cachedById('author', findAuthors);
const sectionsOf = cachedById('section', (ids) => SectionModel.find({ _id: { $in: ids } }).lean());
const tagsOf = cachedById('tag', (ids) => TagModel.find({ _id: { $in: ids } }).lean());

const postsOf = cachedById<PostSummary>('summary', (ids) =>
  PostModel.find({ _id: { $in: ids } }, WITHOUT_CONTENT)
    .hint({ _id: 1 })
    .lean(),
);

/** These posts in the order given. Deleted ones are left out. */
export async function summariesOf(viewer: Viewer | null, ids: number[]): Promise<PostSummary[]> {
  const found = await postsOf(viewer, ids, postRoom);
  return ids.flatMap((id) => found.get(id) ?? []).filter(({ isDeleted }) => !isDeleted);
}

/** Posts as in a guest's lists. It takes at most the same few queries for any number of them. */
export async function guestPreviews(viewer: Viewer | null, posts: PostSummary[]): Promise<Post[]> {
  const [authors, sections, tags] = await Promise.all([
    authorsOf(
      viewer,
      posts.map((post) => post.authorId),
    ),
    sectionsOf(
      viewer,
      posts.map((post) => post.sectionId),
    ),
    tagsOf(
      viewer,
      posts.flatMap((post) => post.tagIds),
    ),
  ]);
  return posts.map((post) => asGuestSees(presentPreview(post, { authors, sections, tags })));
}

export async function previewsOf(viewer: Viewer | null, posts: PostSummary[]): Promise<Post[]> {
  return withViewerState(await guestPreviews(viewer, posts), viewer);
}
