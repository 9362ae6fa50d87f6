import { isolate } from '@common/direction';
import type { Section } from '@common/schemas/sections';
import {
  placesIn,
  sectionAt,
  sectionLabel,
  type SectionPlace,
} from '@web/features/sections/section-tree';
import { listOf } from '@web/ui/format';

/** The sections that name the group among their readers. */
export function placesListing(tree: Section[], groupId: number): SectionPlace[] {
  return placesIn(tree).filter((place) => sectionAt(place).readGroupIds?.includes(groupId));
}

export function labelsOf(places: SectionPlace[]): string {
  return listOf(places.map((place) => isolate(sectionLabel(place))));
}
