import type { Post } from '@common/schemas/posts';
import type { Reader } from '@api/access/viewer';
import type { PostSummary } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import { findAuthors } from '@api/features/members/authors';
import { cachedById } from '@api/stream/cache';
import { authorIdsOf, presentPreview } from '../post-presenter';
import { asGuestSees, withOriginals, withViewerState } from './viewer-state';

// Many lists show the same few members, sections and tags. A rename clears the whole cache.
const authorsOf = cachedById('author', findAuthors);
const sectionsOf = cachedById('section', (ids) => SectionModel.find({ _id: { $in: ids } }).lean());
const tagsOf = cachedById('tag', (ids) => TagModel.find({ _id: { $in: ids } }).lean());

/** Posts as in a guest's lists. It takes at most the same few queries for any number of them. */
export async function guestPreviews(reader: Reader, posts: PostSummary[]): Promise<Post[]> {
  const [authors, sections, tags] = await Promise.all([
    authorsOf(reader, posts.flatMap(authorIdsOf)),
    sectionsOf(
      reader,
      posts.map((post) => post.sectionId),
    ),
    tagsOf(
      reader,
      posts.flatMap((post) => post.tagIds),
      () => 'tag-names',
    ),
  ]);
  const related = { authors, sections, tags };
  const previews = posts.map((post) => asGuestSees(presentPreview(post, related)));
  return withOriginals(previews, reader);
}

export async function previewsOf(reader: Reader, posts: PostSummary[]): Promise<Post[]> {
  return withViewerState(await guestPreviews(reader, posts), reader);
}
