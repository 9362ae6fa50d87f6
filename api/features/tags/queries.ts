import type { PipelineStage } from 'mongoose';
import { LIMITS } from '@common/limits';
import type { CountedTag, TagQuery } from '@common/schemas/tags';
import { sees, type Sight } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { TagModel, type TagRecord } from '@api/db/models/tag';
import { offsetPage, type Page } from '@api/http/paging';
import { cached } from '@api/stream/cache';
import { notFound } from '@api/system/http-errors';
import { matchingOf } from './matching';
import { loadTagsNamed, shownCount, spellingFor } from './names';
import { presentCountedTag } from './presenter';

/** The stages that give the tags with posts in sight, and the name of the field that counts those. */
function inUse({ hiddenSectionIds }: Sight, filter: object): [PipelineStage[], count: string] {
  const found = { $match: { postCount: { $gt: 0 }, ...filter } };
  if (hiddenSectionIds.length === 0) return [[found], 'postCount'];
  const hidden = { $sum: hiddenSectionIds.map((id) => `$countsBySection.${id}`) };
  const counted = { $set: { shownCount: { $subtract: ['$postCount', hidden] } } };
  return [[found, counted, { $match: { shownCount: { $gt: 0 } } }], 'shownCount'];
}

/** By its name or an old one, spelled and counted for this sight. */
export async function findTag(
  sight: Sight,
  name: string,
): Promise<Pick<TagRecord, '_id' | 'name' | 'postCount'> | null> {
  const tag = (await loadTagsNamed(sight, [name]))(name);
  if (!tag) return null;
  const postCount = shownCount(sight, tag);
  // One whose posts were deleted keeps its feed. One that only held posts have had is not found.
  const wasSeen =
    sight.hiddenSectionIds.length === 0 && Object.keys(tag.countsBySection).length > 0;
  return postCount > 0 || wasSeen
    ? { _id: tag._id, name: spellingFor(sight, tag), postCount }
    : null;
}

/** A tag with no post in sight is refused in the same words as one that does not exist. */
export async function loadTag(sight: Sight, id: number): Promise<TagRecord> {
  const tag = await TagModel.findById(id).lean();
  if (!tag || shownCount(sight, tag) === 0) throw notFound('Tag');
  return tag;
}

/** Those of these tags that have, or once had, a post in a section in sight. By name. */
export async function findKnownTags(sight: Sight, ids: number[]): Promise<CountedTag[]> {
  if (ids.length === 0) return [];
  const tags = await TagModel.find({ _id: { $in: ids } })
    .sort({ key: 1 })
    .lean();
  return tags
    .filter((tag) => Object.keys(tag.countsBySection).some((id) => sees(sight, Number(id))))
    .map((tag) => presentCountedTag(sight, tag));
}

export async function countTags(sight: Sight, filter: object = {}): Promise<number> {
  const [stages] = inUse(sight, filter);
  const [counted] = await TagModel.aggregate<{ total: number }>([...stages, { $count: 'total' }]);
  return counted?.total ?? 0;
}

async function findTags(sight: Sight, query: TagQuery): Promise<Page<CountedTag>> {
  const { search = '', tag, sortBy = 'popular', limit = LIMITS.pageSize, offset = 0 } = query;
  const matching = matchingOf(sight, search);
  const filter = {
    ...matching.filter,
    ...(tag !== undefined && { _id: (await findTag(sight, tag))?._id ?? null }),
  };
  const [stages, count] = inUse(sight, filter);
  if (sortBy === 'match') stages.push({ $set: { closeness: matching.closeness } });
  const byUse = { [count]: -1 } as const;
  const orders = { popular: byUse, name: {}, match: { closeness: -1, ...byUse } } as const;

  const [tags, total] = await Promise.all([
    TagModel.aggregate<TagRecord>(stages)
      .sort({ ...orders[sortBy], key: 1 })
      .skip(offset)
      .limit(limit),
    countTags(sight, filter),
  ]);
  return offsetPage(
    tags.map((each) => presentCountedTag(sight, each)),
    total,
    offset,
  );
}

/** Tags in use, by default the most used first. */
export function listTags(reader: Reader, query: TagQuery): Promise<Page<CountedTag>> {
  return cached(['tag-counts', 'tag-names'], JSON.stringify(query), reader, () =>
    findTags(reader.sight, query),
  );
}
