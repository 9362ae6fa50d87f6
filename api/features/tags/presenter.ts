import type { Tag } from '@common/schemas/posts';
import type { TagRecord } from '@api/db/models/tag';

export function presentTag({ _id, name, color }: TagRecord): Tag {
  return { id: _id, name, color };
}
