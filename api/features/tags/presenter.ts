import type { Tag } from '@common/schemas/posts';
import type { CountedTag } from '@common/schemas/tags';
import type { Sight } from '@api/access/sight';
import type { TagRecord } from '@api/db/models/tag';
import { shownCount, spellingFor, spellingIn } from './names';

/** As on a post in this section. */
export function presentTag(tag: TagRecord, sectionId: number): Tag {
  return { id: tag._id, name: spellingIn(sectionId, tag), color: tag.color };
}

export function presentCountedTag(sight: Sight, tag: TagRecord): CountedTag {
  return {
    id: tag._id,
    name: spellingFor(sight, tag),
    color: tag.color,
    postCount: shownCount(sight, tag),
    ...(tag.isLeaving && { isLeaving: true }),
  };
}
