import { cachedReadership } from '@api/access/readership';
import type { TagRecord } from '@api/db/models/tag';
import type { Tx } from '@api/db/transaction';

/** Its posts may be too many for an event each, so the pages of those who know the tag read again. */
export async function announceRetagging(tx: Tx, { countsBySection }: TagRecord): Promise<void> {
  const readership = await cachedReadership(null);
  const sectionIds = Object.keys(countsBySection).map(Number);
  const inPublic = sectionIds.find((id) => readership.isPublic(id));
  for (const sectionId of inPublic ? [inPublic] : sectionIds)
    tx.about({ sectionId }).push('everyone', 'resync', {});
  tx.touch('tag-names', 'subjects');
}
