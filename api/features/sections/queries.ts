import { readersOf, widens, type Readers } from '@common/readers';
import type { Section } from '@common/schemas/sections';
import { FULL_SIGHT, sees, type Sight } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { ruleOf, SectionModel, type SectionRecord } from '@api/db/models/section';
import { cached, cachedForAll } from '@api/stream/cache';
import { presentSectionTree } from './presenter';

export async function loadSections(sight: Sight): Promise<SectionRecord[]> {
  const all = await SectionModel.find().sort({ _id: 1 }).lean();
  return all.filter(({ _id }) => sees(sight, _id));
}

/** With their tallies. All sights share the one query. Not for use in a transaction. */
export async function cachedSections(reader: Reader): Promise<SectionRecord[]> {
  const all = await cachedForAll(['sections', 'stats'], 'records', reader, () =>
    loadSections(FULL_SIGHT),
  );
  return all.filter(({ _id }) => sees(reader.sight, _id));
}

export function listSections(reader: Reader): Promise<Section[]> {
  return cached('sections', 'tree', reader, async () =>
    presentSectionTree(await cachedSections(reader)),
  );
}

/** A section together with its subsections. */
export function familyOf(sectionId: number, all: SectionRecord[]): SectionRecord[] {
  return all.filter(({ _id, parentId }) => _id === sectionId || parentId === sectionId);
}

/** Whether moving a post between these sections would let anyone read it who could not before. */
export function movingWidens(fromId: number, toId: number, all: SectionRecord[]): boolean {
  const rules = all.map(ruleOf);
  const readersIn = (sectionId: number): Readers =>
    rules.filter(({ id }) => id === sectionId).flatMap((rule) => readersOf(rule, rules));
  return widens(readersIn(fromId), readersIn(toId));
}
