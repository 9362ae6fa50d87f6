import { addDays } from '@common/days';
import { OWN_LISTS, type PostQuery } from '@common/schemas/posts';
import { countPosts } from '@api/access/posts';
import type { Reader } from '@api/access/viewer';
import type { PostFilter } from '@api/db/models/post';
import type { SectionRecord } from '@api/db/models/section';
import { cachedSections, familyOf } from '@api/features/sections/queries';
import { findTag } from '@api/features/tags/queries';
import { findBookmarkedIds, findUnreadIds, findWatchedIds } from '@api/features/watches/own-lists';
import { unauthorized } from '@api/system/http-errors';

interface Selection {
  filter: PostFilter;
  count: () => Promise<number>;
}

const idsOf = (sections: SectionRecord[]): number[] => sections.map(({ _id }) => _id);

export function isOwnList(query: PostQuery): boolean {
  return OWN_LISTS.some((name) => query[name]);
}

/** What a member has muted stays out of their lists, unless they are looking for something. */
export function followsMutes(reader: Reader, query: PostQuery): boolean {
  const { mutedPostIds = [], mutedSectionIds = [] } = reader;
  const isSought = Boolean(query.search?.trim()) || query.authorId !== undefined;
  const hasMutes = mutedPostIds.length + mutedSectionIds.length > 0;
  return hasMutes && !isSought && (query.unread === true || !isOwnList(query));
}

/** With their subsections. Choosing a muted section, or a part of one, shows it. */
function mutedSections(reader: Reader, all: SectionRecord[], chosenId?: number): number[] {
  const families = (reader.mutedSectionIds ?? []).map((id) => idsOf(familyOf(id, all)));
  return families.filter((family) => !chosenId || !family.includes(chosenId)).flat();
}

/** The threads that are in all of the member's own lists that are asked for, if any is. */
async function findOwnIds(
  { id, sight, mutedPostIds = [] }: Reader,
  query: PostQuery,
  mutedSectionIds: number[],
): Promise<number[] | undefined> {
  if (id === null) return undefined;
  const lists = await Promise.all([
    query.unread ? findUnreadIds(id, sight, mutedSectionIds) : undefined,
    query.watching ? findWatchedIds(id) : undefined,
    query.bookmarked ? findBookmarkedIds(id) : undefined,
  ]);
  if (query.muted) lists.push(mutedPostIds);
  const [first, ...others] = lists.filter((ids) => ids !== undefined);
  const sets = others.map((ids) => new Set(ids));
  return first?.filter((postId) => sets.every((set) => set.has(postId)));
}

/** The filters that need no look-up. */
function plainFilter({ authorId, unanswered, solved, noReplies, from, to }: PostQuery): PostFilter {
  const filter: PostFilter = {};
  if (authorId) filter.authorId = authorId;
  if (unanswered || solved) filter.answerState = solved ? 'solved' : 'unanswered';
  if (noReplies) filter.repliesCount = 0;
  if (from) filter.createdAt = { $gte: new Date(addDays(from, 0)) };
  if (to) filter.createdAt = { ...filter.createdAt, $lt: new Date(addDays(to, 1)) };
  return filter;
}

/** Which posts a list is of; null if no post can match. */
export async function selectPosts(reader: Reader, query: PostQuery): Promise<Selection | null> {
  const { sectionId, unanswered, solved, mine } = query;
  if (isOwnList(query) && reader.id === null) throw unauthorized();
  const authorId = (mine ? reader.id : null) ?? query.authorId;
  if ((unanswered && solved) || authorId !== (query.authorId ?? authorId)) return null;

  const all = await cachedSections(reader);
  const isMuting = followsMutes(reader, query);
  const muted = isMuting ? mutedSections(reader, all, sectionId) : [];
  const ownIds = await findOwnIds(reader, query, muted);
  const chosen = sectionId ? familyOf(sectionId, all) : all;
  const sections = ownIds ? chosen : chosen.filter(({ _id }) => !muted.includes(_id));
  const tag = query.tag === undefined ? undefined : await findTag(reader.sight, query.tag);
  if (tag === null || sections.length === 0 || ownIds?.length === 0) return null;

  const filter = plainFilter({ ...query, authorId });
  if (sectionId || sections.length < all.length) filter.sectionId = { $in: idsOf(sections) };
  if (tag) filter.tagIds = tag._id;
  if (ownIds) filter._id = { $in: ownIds };
  const mutedPostIds = (isMuting ? reader.mutedPostIds : undefined) ?? [];
  if (mutedPostIds.length > 0) filter._id = { ...filter._id, $nin: mutedPostIds };

  /** Sections keep their totals for each state, and tags their whole. */
  function tally(): number | undefined {
    if (ownIds || authorId || filter.createdAt || query.noReplies) return undefined;
    if (tag) return (filter.sectionId ?? filter.answerState) ? undefined : tag.postCount;
    const kept = solved ? 'solvedCount' : unanswered ? 'unansweredCount' : 'postCount';
    return sections.reduce((sum, section) => sum + section[kept], 0);
  }

  async function count(): Promise<number> {
    const total = tally();
    if (total === undefined) return countPosts(reader.sight, filter);
    if (mutedPostIds.length === 0) return total;
    return total - (await countPosts(reader.sight, { ...filter, _id: { $in: mutedPostIds } }));
  }
  return { filter, count };
}
