import { formatNumber } from '../../../numbers';
import { rolesOf } from '../../model/operations';
import type { Part, Pin } from '../../model/parts';
import { iecBlock, type NamedPin } from '../iec-blocks';
import { FaultyNetwork, MAX_PARTS } from '../wiring';
import { all, first, type XmlElement } from '../xml';
import { fitsPin, modifiersOf, onPin, type Modifiers } from './modifiers';
import { dataOf, pointOf, type Input, type Node, type Origin } from './nodes';
import { textOf } from './text';

/** Other vendors' instructions. Here they come from some library, and may do anything. */
const NOT_STANDARD = /^(?:TONR|INC|DEC|NEG|DEG|RAD|ROUND|CEIL|FLOOR|\w+_RANGE|\w+_X)$/i;

/** MatIEC converts times to and from seconds, where others use milliseconds. */
const TIME_CONVERSION = /^TIME_TO_|_TO_TIME$/i;

/** Beremiz shows the edge detectors inside its counters as outputs, though nothing can use them. */
const INNER_DETECTOR = /^C[UD]_T$/;

/** Its pins start with the node's inputs, in their order, and go on with its outputs. */
export function blockOf(node: Node, { family, pous }: Origin): Part {
  const { element } = node;
  const { typeName: name = node.text || element.name, instanceName } = element.attributes;
  const inOuts = new Set(all(element, 'inOutVariables/variable'));
  const inputs = node.inputs.map((input) => ({
    element: input.element,
    side: inOuts.has(input.element) ? ('both' as const) : ('in' as const),
    modifiers: family === 'codesys' && isEcho(input) ? {} : modifiersOf(input.element),
  }));
  const outputs = outletsOf(node).map((outlet) => ({
    element: outlet,
    side: 'out' as const,
    modifiers: modifiersOf(outlet),
  }));
  const pins = [...inputs, ...outputs];
  if (pins.length > MAX_PARTS) {
    throw new FaultyNetwork(`a block has more than ${formatNumber(MAX_PARTS)} pins`);
  }
  const isStandard =
    element.name === 'block' &&
    !pous.has(name.toUpperCase()) &&
    !NOT_STANDARD.test(name) &&
    !(family === 'matiec' && TIME_CONVERSION.test(name));
  const standardName = isStandard ? name.replace(/^Tc2_Standard\./i, '') : '';
  const part = iecBlock(standardName, pins.map(namedPin), instanceName);
  const isExact = pins.every(({ modifiers }) => fitsPin(modifiers)) && !lacksInstance(part);
  return {
    ...part,
    name,
    operation: isExact ? part.operation : null,
    pins: [...part.pins, ...codeOf(element)],
  };
}

/** The index, among a block's pins, of the output at which a connection starts. */
export function outputIndex(node: Node, pins: Pin[], connection: XmlElement): number {
  const label = connection.attributes.formalParameter?.toUpperCase();
  const named = pins.findLastIndex(
    (pin) => label && pin.side !== 'in' && pin.label.toUpperCase() === label,
  );
  if (named >= 0) return named;
  const start = pointOf(all(connection, 'position').at(-1));
  const touched = outletsOf(node).findIndex((outlet) => {
    const offset = first(outlet, 'connectionPointOut/relPosition');
    return offset && node.y + pointOf(offset).y === start.y;
  });
  // For the first output, CODESYS writes no name at all, or that of the coil that it feeds.
  return node.inputs.length + Math.max(0, touched);
}

function outletsOf({ element }: Node): XmlElement[] {
  const isCounter = element.attributes.typeName?.startsWith('CT');
  return all(element, 'outputVariables/variable').filter(
    ({ attributes }) => !isCounter || !INNER_DETECTOR.test(attributes.formalParameter ?? ''),
  );
}

function namedPin(pin: { element: XmlElement; side: Pin['side']; modifiers: Modifiers }): NamedPin {
  const { element, side, modifiers } = pin;
  const point = side === 'out' ? 'connectionPointOut' : 'connectionPointIn';
  const operand = textOf(first(element, `${point}/expression`)).trim();
  const label = element.attributes.formalParameter?.trim() ?? '';
  return { label, side, ...(operand && { operand }), ...onPin(modifiers) };
}

/** CODESYS writes the negation or edge of a lone contact or variable again on the pin that it feeds. */
function isEcho({ element, links: [link, other] }: Input): boolean {
  const source = link?.source;
  if (!source || other) return false;
  const [feed, otherFeed] = source.inputs[0]?.links ?? [];
  const isOnRail = feed?.source?.kind === 'leftPowerRail' && !otherFeed;
  const isLone = source.kind === 'contact' ? isOnRail : source.kind === 'inVariable';
  const [theirs, own] = [modifiersOf(source.element), modifiersOf(element)];
  // In a chart, which has coordinates, each end of a wire has a negation of its own.
  const isListed = source.x === 0 && source.y === 0;
  return isLone && isListed && theirs.isNegated === own.isNegated && theirs.edge === own.edge;
}

function lacksInstance({ operation, instance }: Part): boolean {
  return !instance && !!operation && !!rolesOf(operation).outputs[0]?.startsWith('Q');
}

/** The Structured Text of an EXECUTE box, a line to a pin. */
function codeOf(element: XmlElement): Pin[] {
  return textOf(dataOf(element, 'STCode'))
    .split('\n')
    .filter((line) => line.trim())
    .map((line, index) => ({
      label: '',
      role: `LINE ${index + 1}`,
      side: 'name',
      operand: line.trim(),
    }));
}
