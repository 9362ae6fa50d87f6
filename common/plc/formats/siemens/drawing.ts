import type { End, Part, Wire } from '../../model/parts';
import type { Drawing, Unreadable } from '../../model/project';
import {
  drawAsBlocks,
  drawAsLadder,
  drawOrExplain,
  FaultyNetwork,
  MAX_PARTS,
  type Wiring,
} from '../wiring';
import { first, type XmlElement } from '../xml';
import { readConnections, type Connection, type Terminal } from './connections';
import { readPart } from './parts';

/** Draws the `FlgNet` of a LAD or FBD network. */
export function draw(net: XmlElement, isLadder: boolean): Drawing | Unreadable {
  return drawOrExplain(() => {
    const wiring = readWiring(net, isLadder);
    if (!isLadder && wiring.parts.length > 0) return drawAsBlocks(wiring);
    const isSmall = wiring.parts.length <= MAX_PARTS && wiring.wires.length <= 2 * MAX_PARTS;
    return drawAsLadder(isSmall ? withoutJunctions(wiring) : wiring);
  });
}

function readWiring(net: XmlElement, isLadder: boolean): Wiring {
  const { pins, links } = readConnections(net);
  const elements = (first(net, 'Parts')?.children ?? []).filter(
    ({ name }) => name === 'Part' || name === 'Call',
  );
  const places = new Map(elements.map(({ attributes }, index) => [attributes.UId, index]));
  if (places.size < elements.length) throw new FaultyNetwork('two of its parts have the same id');
  if (![...pins.keys()].every((id) => places.has(id))) {
    throw new FaultyNetwork('a wire leads to a part that is not in the file');
  }
  const read = elements.map((element) => {
    const connected = pins.get(element.attributes.UId ?? '') ?? new Map<string, Connection>();
    return readPart(element, connected, isLadder);
  });

  function endAt({ id, pin: name }: Terminal, isOutput: boolean): End {
    const part = places.get(id) ?? -1;
    const pin = read[part]?.pins.get(name);
    if (!pin || (pin.side === 'out') !== isOutput) {
      throw new FaultyNetwork('a wire does not run from an output to an input');
    }
    return { part, role: pin.role };
  }
  const wires = links.map(({ from, to }) => ({
    from: from === 'rail' ? from : endAt(from, true),
    to: endAt(to, false),
  }));
  return { parts: read.map(({ part }) => part), wires };
}

/** In LAD, an OR part is only the point where branches meet. Its sources go to what it feeds. */
function withoutJunctions({ parts, wires }: Wiring): Wiring {
  const feeding = new Set(wires.map(({ from }) => from !== 'rail' && from.part));
  const junctions = new Map<number, Wire['from'][]>();
  const places = new Map<number, number>();
  for (const [index, part] of parts.entries()) {
    if (isJunction(part) && feeding.has(index)) junctions.set(index, []);
    else places.set(index, places.size);
  }
  for (const { from, to } of wires) junctions.get(to.part)?.push(from);

  function sourcesOf(from: Wire['from'], seen = new Set<number>()): Wire['from'][] {
    if (from === 'rail' || !junctions.has(from.part)) return [from];
    if (seen.has(from.part)) return [];
    seen.add(from.part);
    return (junctions.get(from.part) ?? []).flatMap((source) => sourcesOf(source, seen));
  }
  const moved = ({ part, role }: End): End => ({ part: places.get(part) ?? -1, role });
  const direct: Wire[] = [];
  for (const { from, to } of wires.filter((wire) => !junctions.has(wire.to.part))) {
    const sources = sourcesOf(from);
    // A loop of junctions has no source, and many legs into many parts would be too many wires.
    if (sources.length === 0 || direct.length > 2 * MAX_PARTS) return { parts, wires };
    for (const source of sources) {
      direct.push({ from: source === 'rail' ? source : moved(source), to: moved(to) });
    }
  }
  return { parts: parts.filter((_, index) => !junctions.has(index)), wires: direct };
}

function isJunction({ name, operation, pins }: Part): boolean {
  return (
    name === '>=1' && operation === 'OR' && pins.every((pin) => !pin.operand && !pin.isNegated)
  );
}
