import type { Section } from '@common/schemas/sections';
import { sees, type Sight } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { SectionModel, type SectionRecord } from '@api/db/models/section';
import { cached } from '@api/stream/cache';
import { presentSectionTree } from './presenter';

export async function loadSections(sight: Sight): Promise<SectionRecord[]> {
  const all = await SectionModel.find().sort({ _id: 1 }).lean();
  return all.filter(({ _id }) => sees(sight, _id));
}

export function listSections(reader: Reader): Promise<Section[]> {
  return cached('sections', 'tree', reader, async () =>
    presentSectionTree(await loadSections(reader.sight)),
  );
}

/** A section together with its subsections. */
export function familyOf(sectionId: number, all: SectionRecord[]): SectionRecord[] {
  return all.filter(({ _id, parentId }) => _id === sectionId || parentId === sectionId);
}
