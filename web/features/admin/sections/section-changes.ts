import { readersOf, widens, type Readers } from '@common/readers';
import type { Section, SectionChanges, SectionInput, Subsection } from '@common/schemas/sections';
import { changesIn } from '@web/shared/forms/changes';

interface SectionEdit {
  changes: SectionChanges;
  /** Set if someone could read afterwards who cannot now. */
  widening?: { before: Readers; after: Readers };
}

/** What to send for an edit of `current`, which may be newer than what the form started with. */
export function planEdit(
  current: Subsection,
  tree: Section[],
  input: SectionInput,
  dirtyFields: PropertyKey[],
): SectionEdit {
  const changes = changesIn(input, dirtyFields);
  const {
    name = current.name,
    parentId = current.parentId,
    readGroupIds = current.readGroupIds,
  } = changes;
  const isMoved = parentId !== current.parentId;

  // Left out, the server would lock a section that becomes "Admin". And under a locked parent the
  // section's own setting cannot be read, so on leaving it takes the one that the form shows.
  const becomesAdmin = name.trim() === 'Admin' && (isMoved || name !== current.name);
  const leavesLockedParent =
    isMoved && tree.some((main) => main.id === current.parentId && main.isAdminOnly);
  if (becomesAdmin || leavesLockedParent) changes.isAdminOnly = input.isAdminOnly;

  const before = readersOf(current, tree);
  const after = readersOf({ parentId, readGroupIds }, tree);
  if (!widens(before, after)) return { changes };
  // Without `readGroupIds`, the server would keep the readers of the former parent.
  return { changes: { ...changes, readGroupIds }, widening: { before, after } };
}
