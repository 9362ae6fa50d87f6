import { foldName } from '@common/names';
import { sees, type Sight } from '@api/access/sight';
import { TagModel, type TagRecord } from '@api/db/models/tag';

// What a name means to someone. A tag with no post in their sight plays no part in that.

export const keyOf = (name: string): string => foldName(name.trim());

/** How many of a tag's posts are in sight. */
export function shownCount({ hiddenSectionIds }: Sight, tag: TagRecord): number {
  return hiddenSectionIds.reduce(
    (count, id) => count - (tag.countsBySection[id] ?? 0),
    tag.postCount,
  );
}

/** The sections in which a tag has posts. */
export function sectionsOf({ countsBySection }: TagRecord): number[] {
  return Object.entries(countsBySection).flatMap(([id, count]) => (count > 0 ? Number(id) : []));
}

export function spellingIn(sectionId: number, tag: TagRecord): string {
  return tag.namesBySection[sectionId] ?? tag.name;
}

export function spellingsInSight(sight: Sight, tag: TagRecord): string[] {
  return sectionsOf(tag)
    .filter((id) => sees(sight, id))
    .map((id) => spellingIn(id, tag));
}

/** A spelling that a section has kept is the earlier one. */
export function spellingFor(sight: Sight, tag: TagRecord): string {
  return spellingsInSight(sight, tag).find((name) => name !== tag.name) ?? tag.name;
}

/**
 * Returns the look-up of these names. Each gives the tag in sight that has it, else the one in
 * sight that took it over, else a tag out of sight that has it.
 */
export async function loadTagsNamed(
  sight: Sight,
  names: string[],
): Promise<(name: string) => TagRecord | undefined> {
  const keys = { $in: names.map(keyOf) };
  const filter = { $or: [{ key: keys }, { 'formerNames.key': keys }] };
  const tags = names.length > 0 ? await TagModel.find(filter).lean() : [];
  const shown = tags
    .filter((tag) => shownCount(sight, tag) > 0)
    .sort((a, b) => Number(a.isLeaving) - Number(b.isLeaving));

  return (name) => {
    const key = keyOf(name);
    const hasIt = (tag: TagRecord): boolean => tag.key === key;
    const hadIt = ({ formerNames }: TagRecord): boolean =>
      formerNames.some((old) => old.key === key && old.sectionIds.some((id) => sees(sight, id)));
    return shown.find(hasIt) ?? shown.find(hadIt) ?? tags.find(hasIt);
  };
}

/** The names, with each old one replaced, so that a post is indexed under the tags that it gets. */
export async function currentTagNames(sight: Sight, names: string[]): Promise<string[]> {
  const named = await loadTagsNamed(sight, names);
  return names.map((name) => {
    const tag = named(name);
    return tag && tag.key !== keyOf(name) ? spellingFor(sight, tag) : name;
  });
}
