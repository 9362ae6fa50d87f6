import { groupBy } from '../../../group-by';
import { pinOf, type Part, type Pin } from '../../model/parts';
import type { Family } from './dialect';
import { namesIn } from './text';

export interface Terminal {
  part: Part;
  role: string;
}

/** A wire between parts that have no numbers yet. */
export interface Tie {
  from: Terminal | 'rail';
  to: Terminal;
}

/**
 * Makes a written variable the operand of the output that feeds it. That writes it sooner, so it is
 * done only if no part that runs in between names the variable.
 */
export function foldOutputs(
  parts: Part[],
  ties: Tie[],
  family: Family,
): { parts: Part[]; ties: Tie[] } {
  const places = new Map(parts.map((part, index) => [part, index]));
  const feeds = groupBy(ties, ({ to }) => to.part);
  const feeding = new Set(ties.map(({ from }) => from !== 'rail' && from.part));
  const lastNamed = new Map<string, number>();
  const folded = new Set<Part>();
  const guards: Tie[] = [];

  for (const [place, part] of parts.entries()) {
    const names = part.pins.flatMap(({ operand }) => namesIn(operand));
    const [feed, otherFeed] = part.operation === 'variable' ? (feeds.get(part) ?? []) : [];
    const from = feed && !otherFeed && feed.from !== 'rail' ? feed.from : undefined;
    const output = from && dataOutput(from);
    if (from && output) {
      const block = from.part;
      const blockPlace = places.get(block) ?? place;
      const hasEnable =
        !!pinOf(block, 'EN')?.operand || !!feeds.get(block)?.some(({ to }) => to.role === 'EN');
      // A disabled block writes nothing, except in CODESYS where its result stands in for ENO.
      const isAlwaysWritten = hasEnable && family === 'codesys' && !pinOf(block, 'ENO');
      const isUndisturbed =
        blockPlace < place && names.every((name) => (lastNamed.get(name) ?? 0) <= blockPlace);
      const isPlain = !feeding.has(part) && part.pins.every((pin) => !pin.isNegated && !pin.edge);
      if (isUndisturbed && isPlain && !isAlwaysWritten && !output.operand) {
        output.operand = pinOf(part, 'VALUE')?.operand;
        folded.add(part);
      } else if (hasEnable && !isAlwaysWritten) {
        guards.push({ from: { part: block, role: 'ENO' }, to: { part, role: 'EN' } });
      }
    }
    for (const name of names) lastNamed.set(name, place);
  }
  return {
    parts: parts.filter((part) => !folded.has(part)),
    ties: [...ties.filter(({ to }) => !folded.has(to.part)), ...guards],
  };
}

function dataOutput({ part, role }: Terminal): Pin | undefined {
  if (part.shape !== 'box' || role === 'ENO') return undefined;
  return part.pins.find((pin) => pin.side === 'out' && pin.role === role);
}
