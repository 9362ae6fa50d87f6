import { FaultyNetwork } from '../wiring';
import { isDrawn } from './groups';
import { linksOf, type Link, type Node } from './nodes';

/** Junctions that feed each other would be followed without end. */
const STEPS_PER_LINK = 50;

const SOURCES = new Set([
  ...['leftPowerRail', 'junction', 'contact', 'coil', 'block'],
  ...['inVariable', 'inOutVariable'],
]);

/** Links each input straight to its sources, past connectors and continuations. */
export function bypassJunctions(nodes: Node[]): void {
  let steps = STEPS_PER_LINK * nodes.flatMap(linksOf).length;
  for (const input of nodes.filter(isDrawn).flatMap(({ inputs }) => inputs)) {
    const waiting = input.links.toReversed();
    const direct: Link[] = [];
    for (let link = waiting.pop(); link; link = waiting.pop()) {
      const { source } = link;
      if (!source || !SOURCES.has(source.kind)) {
        throw new FaultyNetwork('a wire comes from a part that is not in the file');
      }
      if (source.kind === 'junction') {
        const further = linksOf(source);
        steps -= 1 + further.length;
        if (steps < 0) throw new FaultyNetwork('its connectors lead in a circle');
        for (const next of further.reverse()) waiting.push(next);
      } else if (isDrawn(source)) {
        direct.push(link);
      }
    }
    input.links = direct;
  }
}
