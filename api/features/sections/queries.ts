import type { Section } from '@common/schemas/sections';
import type { Viewer } from '@api/access/viewer';
import { SectionModel, type SectionRecord } from '@api/db/models/section';
import { cached } from '@api/stream/cache';
import { presentSectionTree } from './presenter';

export function loadSections(): Promise<SectionRecord[]> {
  return SectionModel.find().sort({ _id: 1 }).lean();
}

export function listSections(viewer: Viewer | null): Promise<Section[]> {
  return cached('sections', 'tree', viewer, async () => presentSectionTree(await loadSections()));
}

/** A section together with its subsections. */
export function familyOf(sectionId: number, all: SectionRecord[]): SectionRecord[] {
  return all.filter(({ _id, parentId }) => _id === sectionId || parentId === sectionId);
}
