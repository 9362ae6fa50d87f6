/** What someone can read. */
export interface Sight {
  /** The same for all who see the same. */
  key: string;
  hiddenSectionIds: number[];
}

/** An admin's, and that of the forum's own work. */
export const FULL_SIGHT: Sight = { key: '', hiddenSectionIds: [] };

export function sees({ hiddenSectionIds }: Sight, sectionId: number): boolean {
  return !hiddenSectionIds.includes(sectionId);
}

/** The part of a filter that leaves out records in hidden sections. With none hidden, it is empty. */
export function inSightFilter({ hiddenSectionIds }: Sight): { sectionId?: { $nin: number[] } } {
  return hiddenSectionIds.length > 0 ? { sectionId: { $nin: hiddenSectionIds } } : {};
}
