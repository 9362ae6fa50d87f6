import type { Subsection } from '@common/schemas/sections';

/** A section's name in a select, which cannot show the lock and so says it in words. */
export function optionLabel(
  name: string,
  { isPrivate, isAdminOnly }: Partial<Pick<Subsection, 'isPrivate' | 'isAdminOnly'>>,
): string {
  const notes = [isPrivate && 'private', isAdminOnly && 'admins only'].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

export const SECTION_GONE = 'The section that you chose is no longer open to you.';
