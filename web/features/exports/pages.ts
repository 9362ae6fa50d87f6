import { networkLines, tagLines } from '@common/plc/model/lines';
import { networksOf } from '@common/plc/model/project';
import type { DataType, Network, Project, Routine, Unit } from '@common/plc/model/project';
import { wordsAt } from '@web/features/viewers/text-places';

/** What the viewer can show. With no unit, `tags` is all tags and types. */
export type Page = { label: string } & (
  { kind: 'routine'; unit: Unit; routine: Routine } | { kind: 'tags'; unit?: Unit }
);

export interface Place {
  page: Page;
  network?: Network;
  line?: number;
  /** The data type that was exported. */
  type?: DataType;
  /** Set where it stands in for the place of a link, which the export does not have. */
  isStandIn?: boolean;
}

export interface Group {
  unit?: Unit;
  pages: Page[];
}

export function groupsOf({ units, tags, types }: Project): Group[] {
  const groups = units.map((unit): Group => {
    const hasInterface = unit.tags.some(({ section }) => section);
    const routines = unit.routines.map((routine): Page => ({
      kind: 'routine',
      label: routine.name,
      unit,
      routine,
    }));
    const own: Page = { kind: 'tags', label: hasInterface ? 'Interface' : 'Local tags', unit };
    return { unit, pages: unit.tags.length > 0 ? [own, ...routines] : routines };
  });
  const hasTags = tags.length + types.length > 0 || units.some((unit) => unit.tags.length > 0);
  const everything: Group = { pages: hasTags ? [{ kind: 'tags', label: 'Tags and types' }] : [] };
  return [everything, ...groups].filter(({ pages }) => pages.length > 0);
}

/** A place as a link spells it. */
export function addressOf(unit: Unit, routine: Routine, network: Network): string {
  return [unit.name, routine.name, network.number].map(encodeURIComponent).join('/');
}

/** The place in a link, or where a search's words stand, or else where the export starts. */
export function firstPlace(project: Project, pages: Page[], at: string): Place | undefined {
  const words = wordsAt(at);
  if (words.length > 0) return placeWith(words, project, pages) ?? startOf(project, pages);
  const routines = pages.filter((page) => page.kind === 'routine');
  for (const page of at ? routines : []) {
    const network = networksOf(page.routine).find(
      (own) => addressOf(page.unit, page.routine, own) === at,
    );
    if (network) return { page, network };
  }
  const start = startOf(project, pages);
  // A link may name a line of the file, which is no place in an export.
  return start && { ...start, isStandIn: at.includes('/') };
}

/** The logic comes first, since a tag says more where it is used than where it is declared. */
function* textsOf(project: Project, pages: Page[]): Generator<[Place, string[]]> {
  for (const page of pages) {
    if (page.kind !== 'routine') continue;
    const { routine } = page;
    for (const network of networksOf(routine)) yield [{ page, network }, networkLines(network)];
    const code = routine.kind === 'text' ? routine.code.split('\n') : [];
    for (const [index, text] of code.entries()) yield [{ page, line: index + 1 }, [text]];
  }
  for (const page of pages) {
    if (page.kind !== 'tags') continue;
    for (const tag of (page.unit ?? project).tags) yield [{ page }, tagLines(tag)];
  }
}

/** The first that holds the most of the words. */
function placeWith(words: string[], project: Project, pages: Page[]): Place | undefined {
  const wanted = words.map((word) => word.toLowerCase());
  let best: { place?: Place; count: number } = { count: 0 };
  for (const [place, lines] of textsOf(project, pages)) {
    const text = lines.join('\n').toLowerCase();
    const count = wanted.filter((word) => text.includes(word)).length;
    if (count === wanted.length) return place;
    if (count > best.count) best = { place, count };
  }
  return best.place;
}

/** What was exported, or else the first routine with something in it. */
function startOf({ target, types }: Project, pages: Page[]): Place | undefined {
  const routines = pages.filter((page) => page.kind === 'routine');
  const [top] = pages;
  if (top && target && 'type' in target)
    return { page: top, type: types.find(({ name }) => name === target.type) };
  const exported = routines.filter(
    ({ unit, routine }) =>
      target &&
      'unit' in target &&
      unit.name === target.unit &&
      routine.name === (target.routine ?? routine.name),
  );
  const choice = exported.length > 0 ? exported : routines;
  const hasContent = ({ routine }: (typeof routines)[number]): boolean =>
    routine.kind === 'text' ? routine.code.trim() !== '' : networksOf(routine).length > 0;
  const page = choice.find(hasContent) ?? choice[0] ?? top;
  return page && { page };
}
