import { groupBy } from '../../group-by';
import { memberOf, nodesOf, referencesIn } from '../model/expression';
import { pinOf, type Part } from '../model/parts';
import type { Network } from '../model/project';
import type { Program } from './program';
import type { Watched } from './watch';

/** One entry for each thing that is not simulated, such as "MSG (Rung 0, Rung 4)". */
export function describeSkipped({ skipped, places }: Program): string[] {
  const groups = groupBy(skipped, ([thing, reason]) => `${nameOf(thing)} ${reason}`);
  return [...groups.values()].map((group) => {
    const [[thing, reason]] = group;
    const name = nameOf(thing);
    const [first, second, ...more] = new Set(group.map(([each]) => places.get(each)));
    const list = [first, second, more.length > 0 && `${more.length} more`]
      .filter(Boolean)
      .join(', ');
    return `${name ? `${name} (${list})` : list}${reason && `: ${reason}`}`;
  });
}

/** What happens in place of the things that are not simulated. */
export function describeStandIn({ skipped, unknown }: Program): string {
  const hasTest = [...skipped.keys()].some((thing) => thing.kind === 'part' && !thing.isOutput);
  const power = hasTest ? 'Power passes through, so a test counts as true' : 'Power passes through';
  const wires = unknown.size > 0 ? ' A wire from any output but ENO carries 0.' : '';
  return `${power}, and no tag is changed: set the results by hand.${wires}`;
}

function nameOf(thing: Part | Network): string {
  return thing.kind === 'part' ? thing.name : '';
}

/** Sentences on what the simulation had to assume. */
export function describeAssumptions(program: Program, tags: Watched[]): string[] {
  const { bound, scope, presets } = program;
  const unset = [...bound.values()].flatMap(({ part, instance }) => {
    const { key, stored } = scope.locate(memberOf(instance, 'PRE'));
    const isGiven =
      stored !== undefined || presets.has(key) || (pinOf(part, 'PRE')?.operand ?? '?') !== '?';
    return part.statusBits && !isGiven ? [`${instance.text}.PRE`] : [];
  });
  const sizes = new Map<string, Set<string>>();
  for (const { key } of tags) {
    const [, area, size = ''] = /^%([IQM]|DB\d+\.DB)X?([BWDL]?)\d/.exec(key) ?? [];
    if (area) sizes.set(area, (sizes.get(area) ?? new Set<string>()).add(size));
  }
  const names = [...new Set(unset)];
  const unread = tags.filter(({ reference }) => scope.locate(reference).isUnread);
  const divided = guessedDividends(program);
  return [
    names.length > 0 &&
      `The logic does not say what ${some(names)} should be. Set ${names.length > 1 ? 'them' : 'it'} among the inputs.`,
    unread.length > 0 &&
      `The export has no stored value that can be read for ${some(unread.map(({ name }) => name))}, so 0 is taken.`,
    divided.length > 0 &&
      `Nothing declares ${some(divided)}, so the division is in whole numbers. Choose REAL beside a tag that is one.`,
    [...sizes.values()].some(({ size }) => size > 1) &&
      'Addresses of different sizes are separate tags here, even where they overlap in a controller.',
  ].filter((sentence) => sentence !== false);
}

function some(names: string[]): string {
  return `${names.slice(0, 5).join(', ')}${names.length > 5 ? ' and others' : ''}`;
}

/** The undeclared tags of divisions that lose their fractions only because of a guess. */
function guessedDividends({ bound, scope, assumed }: Program): string[] {
  const names = [...bound.values()].flatMap(({ part, operands }) => {
    const expressions = [...operands.values()];
    const divides = expressions
      .flatMap(nodesOf)
      .some((node) => node.kind === 'call' && node.name === 'DIV');
    if (part.type || (part.operation !== 'DIV' && !divides)) return [];
    return expressions.flatMap(referencesIn).flatMap((reference) => {
      const place = scope.locate(reference);
      return assumed.isUnknown(place) ? reference.text : [];
    });
  });
  return [...new Set(names)];
}
