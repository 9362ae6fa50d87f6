import type { Passage } from '@api/content/passages';
import { entryId, PART, SearchEntryModel } from '@api/db/models/search-entry';
import { entriesOf } from './indexing';

/**
 * In a transaction: replaces the tag entries of these posts, by post id. Each takes its marks from
 * the title's entry, so a task that is hiding or moving the thread treats both alike.
 */
export async function indexTags(tagsByPost: Map<number, Passage>): Promise<void> {
  const idsOf = (part: number): { $in: number[] } => ({
    $in: [...tagsByPost.keys()].map((postId) => entryId({ postId, commentId: null }, part)),
  });
  const titles = await SearchEntryModel.find(
    { _id: idsOf(PART.title) },
    'postId commentId authorId sectionId isHidden',
  ).lean();
  const entries = titles.flatMap(({ postId, commentId, authorId, sectionId, isHidden }) =>
    entriesOf({ postId, commentId, authorId, sectionId, tags: tagsByPost.get(postId) }).map(
      (entry) => ({ ...entry, isHidden }),
    ),
  );
  await SearchEntryModel.deleteMany({ _id: idsOf(PART.tags) });
  await SearchEntryModel.insertMany(entries, { lean: true });
}
