import { formatNumber } from '../../../numbers';
import type { End, Part, Pin } from '../../model/parts';
import { FaultyNetwork, MAX_WIRES, type Wiring } from '../wiring';
import { outputIndex } from './blocks';
import { foldOutputs, type Terminal, type Tie } from './fold-outputs';
import { countOf, fitsPin, modifiersOf, onPin } from './modifiers';
import { linksOf, type Link, type Node, type Origin } from './nodes';
import { isRead } from './order';
import { partOf, variableOf } from './parts';

/** A variable's text is copied to every pin that it feeds. */
const LONGEST_OPERAND = 4_096;

/** Turns nodes, in the order in which they run, into parts and wires. */
export function connect(ordered: Node[], inexact: ReadonlySet<Node>, origin: Origin): Wiring {
  const allLinks = ordered.flatMap(linksOf);
  if (allLinks.some(({ source }) => source && source.text.length > LONGEST_OPERAND)) {
    throw new FaultyNetwork(`an operand has more than ${formatNumber(LONGEST_OPERAND)} characters`);
  }
  if (allLinks.length > MAX_WIRES) {
    throw new FaultyNetwork(`it has more than ${formatNumber(MAX_WIRES)} wires`);
  }
  const partsByNode = new Map(ordered.map((node) => [node, partOf(node, origin)]));
  const hasRun = new Set<Node>();
  const parts: Part[] = [];
  const ties: Tie[] = [];

  function startOf({ source, connection }: Link): Tie['from'] {
    if (!source || source.kind === 'leftPowerRail') return 'rail';
    const part = partsByNode.get(source);
    if (!part || (isRead(source) && !hasRun.has(source))) {
      const reading = variableOf(source, false);
      parts.push(reading);
      return { part: reading, role: 'OUT' };
    }
    if (source.kind !== 'block') return { part, role: isRead(source) ? 'OUT' : 'ENO' };
    return { part, role: part.pins[outputIndex(source, part.pins, connection)]?.role ?? 'ENO' };
  }

  for (const [node, part] of partsByNode) {
    if (inexact.has(node)) part.operation = null;
    for (const [index, { links }] of node.inputs.entries()) {
      const pin = node.kind === 'block' ? part.pins[index] : undefined;
      const source = links.length === 1 ? links[0]?.source : undefined;
      if (pin && links.length > 0) delete pin.operand;
      if (pin && source && isRead(source) && !hasRun.has(source) && foldInput(source, pin))
        continue;
      const role = pin?.role ?? (part.shape === 'variable' ? 'IN' : 'EN');
      for (const link of links) ties.push({ from: startOf(link), to: { part, role } });
    }
    parts.push(part);
    hasRun.add(node);
  }
  return numbered(foldOutputs(parts, ties, origin.family));
}

/** Makes a variable the operand of a pin, unless both are negated or have an edge. */
function foldInput(source: Node, pin: Pin): boolean {
  const modifiers = modifiersOf(source.element, 'Out');
  const isTaken = pin.isNegated ?? pin.edge;
  if (!fitsPin(modifiers) || (isTaken && countOf(modifiers) > 0)) return false;
  Object.assign(pin, { operand: source.text }, onPin(modifiers));
  return true;
}

function numbered({ parts, ties }: { parts: Part[]; ties: Tie[] }): Wiring {
  const places = new Map(parts.map((part, index) => [part, index]));
  const endOf = ({ part, role }: Terminal): End => ({
    part: places.get(part) ?? -1,
    role,
  });
  const wires = ties.map(({ from, to }) => ({
    from: from === 'rail' ? from : endOf(from),
    to: endOf(to),
  }));
  // Two empty legs of a branch are the same wire twice.
  return { parts, wires: [...new Map(wires.map((wire) => [JSON.stringify(wire), wire])).values()] };
}
