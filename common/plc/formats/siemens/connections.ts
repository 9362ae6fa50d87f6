import { FaultyNetwork } from '../wiring';
import { all, type XmlElement } from '../xml';
import { spell } from './spelling';

/** One operand may stand at many pins, so a long one would multiply the size of the file. */
const MAX_OPERAND_LENGTH = 1_000;

/** What the wires say about one pin. */
export interface Connection {
  name: string;
  /** TIA Portal lists the source of a wire first. */
  isSource: boolean;
  operand?: string;
  isWired: boolean;
}

/** A pin, by the id of its part and its name in lower case. */
export interface Terminal {
  id: string;
  pin: string;
}

export interface Connections {
  /** By the id of the part, and then by the name of the pin in lower case. */
  pins: Map<string, Map<string, Connection>>;
  links: { from: Terminal | 'rail'; to: Terminal }[];
}

/** The file has wires for operands and open pins too. Only those between parts become links. */
export function readConnections(net: XmlElement): Connections {
  const operands = new Map(
    all(net, 'Parts/Access').map((access) => [access.attributes.UId, spell(access)]),
  );
  const { pins, links }: Connections = { pins: new Map(), links: [] };
  for (const wire of all(net, 'Wires/Wire')) {
    const operand = operandOn(wire, operands);
    const ends = all(wire, 'NameCon');
    const isPowered = all(wire, 'Powerrail').length > 0;
    const source = !isPowered && ends[0] === wire.children[0] ? ends[0] : undefined;
    const from = isPowered ? 'rail' : source && terminalOf(source);
    for (const end of ends) {
      const to = terminalOf(end);
      const isSource = end === source;
      const ofPart = pins.get(to.id) ?? new Map<string, Connection>();
      const earlier = ofPart.get(to.pin);
      const own = isSource || !from ? operand : undefined;
      if (own && earlier?.operand) throw new FaultyNetwork('a pin has two operands');
      ofPart.set(to.pin, {
        name: end.attributes.Name ?? '',
        isSource,
        operand: own ?? earlier?.operand,
        isWired: !!earlier?.isWired || (isSource ? ends.length > 1 : !!from),
      });
      pins.set(to.id, ofPart);
      if (from && !isSource) links.push({ from, to });
    }
  }
  return { pins, links };
}

function operandOn(
  wire: XmlElement,
  operands: Map<string | undefined, string>,
): string | undefined {
  const [end, other] = all(wire, 'IdentCon');
  if (!end) return undefined;
  if (other) throw new FaultyNetwork('a wire has two operands');
  const operand = operands.get(end.attributes.UId);
  if (operand === undefined)
    throw new FaultyNetwork('a wire leads to an operand that is not in the file');
  if (operand.length > MAX_OPERAND_LENGTH) throw new FaultyNetwork('an operand is too long');
  return operand || undefined;
}

function terminalOf({ attributes }: XmlElement): Terminal {
  return { id: attributes.UId ?? '', pin: attributes.Name?.toLowerCase() ?? '' };
}
