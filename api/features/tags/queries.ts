import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import type { CountedTag, TagQuery } from '@common/schemas/posts';
import type { Sight } from '@api/access/sight';
import { TagModel, type TagRecord } from '@api/db/models/tag';
import { escapePattern } from '@api/db/patterns';
import { offsetPage, type Page } from '@api/http/paging';
import { presentTag } from './presenter';

export function findTag(_sight: Sight, name: string): Promise<TagRecord | null> {
  return TagModel.findOne({ key: foldName(name.trim()) }).lean();
}

/** Tags in use, the most used first. */
export async function listTags(
  _sight: Sight,
  { search = '', limit = LIMITS.pageSize, offset = 0 }: TagQuery,
): Promise<Page<CountedTag>> {
  const part = foldName(search.trim()).slice(0, 4 * LIMITS.tagLength);
  const filter = { postCount: { $gt: 0 }, key: { $regex: escapePattern(part) } };
  const [tags, total] = await Promise.all([
    TagModel.find(filter).sort({ postCount: -1, key: 1 }).skip(offset).limit(limit).lean(),
    TagModel.countDocuments(filter),
  ]);
  return offsetPage(
    tags.map((tag) => ({ ...presentTag(tag), postCount: tag.postCount })),
    total,
    offset,
  );
}

export function countTags(_sight: Sight): Promise<number> {
  return TagModel.countDocuments({ postCount: { $gt: 0 } });
}
