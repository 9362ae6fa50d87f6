import { groupBy } from '../../group-by';
import { formatNumber } from '../../numbers';
import type { Diagram, End, Part, Wire } from '../model/parts';
import type { Drawing, Unreadable } from '../model/project';
import { reduceToSeries } from './series-parallel';

export const MAX_PARTS = 1_000;
export const MAX_WIRES = 4 * MAX_PARTS;

/**
 * A network as Siemens and PLCopen store it. Several wires may end at one input, which then has
 * their OR. Parts come top to bottom, or in whichever order the vendor runs those that do not
 * depend on each other.
 */
export type Wiring = Diagram;

/** Why one network cannot be drawn. Its message ends the sentence "Not drawn: …". */
export class FaultyNetwork extends Error {}

/** A faulty network becomes an unreadable one, so that it hides no other. */
export function drawOrExplain(draw: () => Drawing | Unreadable): Drawing | Unreadable {
  try {
    return draw();
  } catch (error) {
    if (error instanceof FaultyNetwork) return { kind: 'unreadable', reason: error.message };
    throw error;
  }
}

/** A ladder if the wiring is exactly one, and otherwise a block diagram. */
export function drawAsLadder(wiring: Wiring): Drawing | Unreadable {
  const series = refusal(wiring) ? null : reduceToSeries(wiring);
  return series ? { kind: 'ladder', series } : drawAsBlocks(wiring);
}

/** With `keepsOrder`, the parts run as they are listed, even before those that feed them. */
export function drawAsBlocks(wiring: Wiring, { keepsOrder = false } = {}): Drawing | Unreadable {
  const reason = refusal(wiring);
  if (reason) return { kind: 'unreadable', reason };
  const { parts, wires, gatesOf } = withGates(wiring);
  const listed = wiring.parts.flatMap((_, index) => [...(gatesOf.get(index) ?? []), index]);
  const order = keepsOrder ? listed : sourcesFirst({ parts, wires });
  const places = new Map(order.map((index, place) => [index, place]));
  const moved = ({ part, role }: End): End => ({ part: places.get(part) ?? 0, role });
  return {
    kind: 'blocks',
    diagram: {
      parts: order.flatMap((index) => parts[index] ?? []),
      wires: wires.map(({ from, to }) => ({
        from: from === 'rail' ? from : moved(from),
        to: moved(to),
      })),
    },
  };
}

function refusal({ parts, wires }: Wiring): string | null {
  if (parts.length > MAX_PARTS) return `it has more than ${formatNumber(MAX_PARTS)} parts`;
  if (wires.length > MAX_WIRES) return `it has more than ${formatNumber(MAX_WIRES)} wires`;
  const isPin = ({ part, role }: End, implied: string): boolean =>
    part in parts && (role === implied || !!parts[part]?.pins.some((pin) => pin.role === role));
  const isWhole = wires.every(
    ({ from, to }) => (from === 'rail' || isPin(from, 'ENO')) && isPin(to, 'EN'),
  );
  return isWhole ? null : 'a wire leads to a part or pin that is not in the file';
}

/** Wires that merely met in a drawing would seem to feed each other, so they meet in an OR. */
function withGates(wiring: Wiring): Diagram & { gatesOf: Map<number, number[]> } {
  const inputs = groupBy(wiring.wires, ({ to }) => `${to.part} ${to.role}`);
  const parts = [...wiring.parts];
  const gatesOf = new Map<number, number[]>();
  const wires = [...inputs.values()].flatMap((meeting): Wire[] => {
    const [{ to }] = meeting;
    if (meeting.length === 1) return meeting;
    const gate = parts.push(orGate(meeting.length)) - 1;
    gatesOf.set(to.part, [...(gatesOf.get(to.part) ?? []), gate]);
    return [
      ...meeting.map(({ from }, index) => ({ from, to: { part: gate, role: `IN${index + 1}` } })),
      { from: { part: gate, role: 'OUT' }, to },
    ];
  });
  return { parts, wires, gatesOf };
}

function orGate(inputs: number): Part {
  const roles = Array.from({ length: inputs }, (_, index) => `IN${index + 1}`);
  return {
    kind: 'part',
    name: 'OR',
    shape: 'box',
    operation: 'OR',
    type: 'BOOL',
    isOutput: false,
    pins: [
      ...roles.map((role) => ({ label: '', role, side: 'in' as const })),
      { label: '', role: 'OUT', side: 'out' },
    ],
  };
}

/** Walks back from the ends and the variables, so that a loop is cut where a variable is read. */
function sourcesFirst({ parts, wires }: Diagram): number[] {
  const sources = parts.map((): number[] => []);
  for (const { from, to } of wires) if (from !== 'rail') sources[to.part]?.push(from.part);
  const feeding = new Set(sources.flat());
  const seen = new Set<number>();
  const order: number[] = [];
  function visit(index: number): void {
    if (seen.has(index)) return;
    seen.add(index);
    sources[index]?.toSorted((a, b) => a - b).forEach(visit);
    order.push(index);
  }
  const indexes = [...parts.keys()];
  indexes
    .filter((index) => !feeding.has(index) || parts[index]?.shape === 'variable')
    .forEach(visit);
  indexes.forEach(visit);
  return order;
}
