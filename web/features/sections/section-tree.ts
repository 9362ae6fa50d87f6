import { readersOf, type Readers } from '@common/readers';
import type { Section, Subsection } from '@common/schemas/sections';

export interface SectionPlace {
  main: Section;
  sub?: Subsection;
}

/** Each main section, followed by its subsections. */
export function placesIn(tree: Section[]): SectionPlace[] {
  return tree.flatMap((main) => [{ main }, ...main.subsections.map((sub) => ({ main, sub }))]);
}

export function sectionAt({ main, sub }: SectionPlace): Subsection {
  return sub ?? main;
}

export function findSection(tree: Section[] | null, id: number | undefined): SectionPlace | null {
  for (const main of tree ?? []) {
    if (main.id === id) return { main };
    const sub = main.subsections.find((subsection) => subsection.id === id);
    if (sub) return { main, sub };
  }
  return null;
}

/** A main section or a subsection, without its place. */
export function sectionIn(tree: Section[] | null, id: number | undefined): Subsection | undefined {
  const place = findSection(tree, id);
  return place?.sub ?? place?.main;
}

/** Who reads a section. For one that the tree lacks, the safe answer is admins alone. */
export function readersIn(tree: Section[] | null, id: number): Readers {
  const section = sectionIn(tree, id);
  return section ? readersOf(section, tree ?? []) : [[]];
}

export function sectionLabel({ main, sub }: SectionPlace, separator = '›'): string {
  return sub ? `${main.name} ${separator} ${sub.name}` : main.name;
}
