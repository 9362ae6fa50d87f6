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

export function sectionLabel({ main, sub }: SectionPlace, separator = '›'): string {
  return sub ? `${main.name} ${separator} ${sub.name}` : main.name;
}
