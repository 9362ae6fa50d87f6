import type { PipelineStage } from 'mongoose';
import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import type { CountedTag, TagQuery } from '@common/schemas/posts';
import type { Sight } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { TagModel, type TagRecord } from '@api/db/models/tag';
import { escapePattern } from '@api/db/patterns';
import { offsetPage, type Page } from '@api/http/paging';
import { cached } from '@api/stream/cache';
import { presentTag } from './presenter';

/** How many of a tag's posts are in sight. */
export function shownCount({ hiddenSectionIds }: Sight, tag: TagRecord): number {
  return hiddenSectionIds.reduce(
    (count, id) => count - (tag.countsBySection[id] ?? 0),
    tag.postCount,
  );
}

/** The stages that give the tags with posts in sight, counted as `shownCount` does. */
function inUse({ hiddenSectionIds }: Sight, filter: object = {}): PipelineStage[] {
  const hasPosts = { postCount: { $gt: 0 } };
  const found = { $match: { ...hasPosts, ...filter } };
  if (hiddenSectionIds.length === 0) return [found];
  const hidden = { $sum: hiddenSectionIds.map((id) => `$countsBySection.${id}`) };
  return [
    found,
    { $set: { postCount: { $subtract: ['$postCount', hidden] } } },
    { $match: hasPosts },
  ];
}

/** With the count of its posts in sight. Where sections are hidden, one with none is not found. */
export async function findTag(sight: Sight, name: string): Promise<TagRecord | null> {
  const tag = await TagModel.findOne({ key: foldName(name.trim()) }).lean();
  if (!tag || sight.hiddenSectionIds.length === 0) return tag;
  const postCount = shownCount(sight, tag);
  return postCount > 0 ? { ...tag, postCount } : null;
}

export async function countTags(sight: Sight, filter?: object): Promise<number> {
  const [counted] = await TagModel.aggregate<{ total: number }>([
    ...inUse(sight, filter),
    { $count: 'total' },
  ]);
  return counted?.total ?? 0;
}

async function findTags(
  sight: Sight,
  { search = '', limit = LIMITS.pageSize, offset = 0 }: TagQuery,
): Promise<Page<CountedTag>> {
  const part = foldName(search.trim()).slice(0, 4 * LIMITS.tagLength);
  const filter = { key: { $regex: escapePattern(part) } };
  const [tags, total] = await Promise.all([
    TagModel.aggregate<TagRecord>(inUse(sight, filter))
      .sort({ postCount: -1, key: 1 })
      .skip(offset)
      .limit(limit),
    countTags(sight, filter),
  ]);
  return offsetPage(
    tags.map((tag) => ({ ...presentTag(tag), postCount: tag.postCount })),
    total,
    offset,
  );
}

/** Tags in use, the most used first. */
export function listTags(reader: Reader, query: TagQuery): Promise<Page<CountedTag>> {
  return cached(['tag-counts', 'tag-names'], JSON.stringify(query), reader, () =>
    findTags(reader.sight, query),
  );
}
