// Who reads a section, besides admins, who read all.

export interface ReadRule {
  id: number;
  parentId: number | null;
  /** Null for everyone. */
  readGroupIds: number[] | null;
}

/** A reader must be in a group of each list. With no list, the section is public. */
export type Readers = number[][];

/** The section's own list and its parent's, so that a subsection can only narrow its parent. */
export function readersOf(section: Omit<ReadRule, 'id'>, all: ReadRule[]): Readers {
  const parent = all.find(({ id }) => id === section.parentId);
  return [parent?.readGroupIds ?? null, section.readGroupIds].filter((list) => list !== null);
}

export function isAmong(readers: Readers, groupIds: number[]): boolean {
  return readers.every((list) => list.some((id) => groupIds.includes(id)));
}

/** Whether anyone, in any groups, could read afterwards what they could not read before. */
export function widens(before: Readers, after: Readers): boolean {
  return !before.every((list) => after.some((next) => next.every((id) => list.includes(id))));
}
