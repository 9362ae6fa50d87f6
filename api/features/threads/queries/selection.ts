import { addDays } from '@common/days';
import type { PostQuery } from '@common/schemas/posts';
import { countPosts } from '@api/access/posts';
import type { Reader } from '@api/access/viewer';
import type { PostFilter } from '@api/db/models/post';
import { cachedSections, familyOf } from '@api/features/sections/queries';
import { findTag } from '@api/features/tags/queries';

interface Selection {
  filter: PostFilter;
  count: () => Promise<number>;
}

/** Which posts a list is of; null if no post can match. */
export async function selectPosts(reader: Reader, query: PostQuery): Promise<Selection | null> {
  const { sectionId, authorId, unanswered, solved, from, to } = query;
  const all = await cachedSections(reader);
  const sections = sectionId ? familyOf(sectionId, all) : all;
  const tag = query.tag === undefined ? undefined : await findTag(reader.sight, query.tag);
  if (tag === null || sections.length === 0 || (unanswered && solved)) return null;

  const filter: PostFilter = {};
  if (sectionId) filter.sectionId = { $in: sections.map(({ _id }) => _id) };
  if (tag) filter.tagIds = tag._id;
  if (authorId) filter.authorId = authorId;
  if (unanswered || solved) filter.answerState = solved ? 'solved' : 'unanswered';
  if (from) filter.createdAt = { $gte: new Date(addDays(from, 0)) };
  if (to) filter.createdAt = { ...filter.createdAt, $lt: new Date(addDays(to, 1)) };

  // Sections and tags keep their totals. Only an author's posts, or part of a tag's, are counted.
  async function count(): Promise<number> {
    if (authorId || filter.createdAt || (tag && (sectionId || filter.answerState)))
      return countPosts(reader.sight, filter);
    if (tag) return tag.postCount;
    const tally = solved ? 'solvedCount' : unanswered ? 'unansweredCount' : 'postCount';
    return sections.reduce((sum, section) => sum + section[tally], 0);
  }
  return { filter, count };
}
