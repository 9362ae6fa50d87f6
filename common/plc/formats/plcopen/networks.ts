import { formatNumber } from '../../../numbers';
import type { Drawing, Network, Unreadable } from '../../model/project';
import { drawAsBlocks, drawAsLadder, drawOrExplain, FaultyNetwork, MAX_PARTS } from '../wiring';
import type { XmlElement } from '../xml';
import { connect } from './connect';
import { connectedSets, isDrawn } from './groups';
import { inexactNodes } from './inexact';
import { bypassJunctions } from './junctions';
import { listedGroups } from './listed-groups';
import { linksOf, readNodes, type Node, type Origin } from './nodes';
import { runOrder } from './order';
import { placedGroups } from './placed-groups';

interface Sheet extends Origin {
  isLadder: boolean;
  isPlaced: boolean;
}

/** Takes an LD, FBD or CFC element. */
export function readNetworks(body: XmlElement, origin: Origin): Network[] {
  const nodes = readNodes(body);
  const isLadder = body.name === 'LD';
  const isPlaced =
    !nodes.some(({ kind }) => kind === 'title') &&
    nodes.some(({ x, y, order }) => x !== 0 || y !== 0 || order < Infinity);
  const groups = (isPlaced ? placedGroups : listedGroups)(nodes, connectedSets(nodes, isLadder));
  const networks = groups.map(({ number, title, label, comments, nodes: members }, index) => {
    const comment = comments.filter(Boolean).join('\n\n');
    return {
      number: number ?? `${index + 1}`,
      ...(title && { title }),
      ...(comment && { comment }),
      ...(label && { label }),
      ...drawOrExplain(() => draw(members, { ...origin, isLadder, isPlaced })),
    };
  });
  const stray = body.children.find(
    ({ name, attributes }) => !attributes.localId && name !== 'addData' && name !== 'documentation',
  );
  if (!stray) return networks;
  const reason = `<${stray.name}> has no id, which every element of a PLCopen drawing needs`;
  return [...networks, { number: `${networks.length + 1}`, kind: 'unreadable', reason }];
}

function draw(nodes: Node[], sheet: Sheet): Drawing | Unreadable {
  if (nodes.filter(({ kind }) => kind !== 'inVariable').length > MAX_PARTS) {
    throw new FaultyNetwork(`it has more than ${formatNumber(MAX_PARTS)} parts`);
  }
  bypassJunctions(nodes);
  const drawn = nodes.filter(isDrawn);
  const read = new Set(drawn.flatMap(linksOf).map(({ source }) => source));
  const standing = drawn.filter((node) => node.kind !== 'inVariable' || !read.has(node));
  const ordered = runOrder(standing, sheet.isPlaced, sheet.family);
  const wiring = connect(ordered, inexactNodes(nodes, ordered, sheet.family), sheet);
  const runsForwards = wiring.wires.every(({ from, to }) => from === 'rail' || from.part < to.part);
  const drawing = sheet.isLadder && runsForwards ? drawAsLadder(wiring) : undefined;
  return drawing?.kind === 'ladder' ? drawing : drawAsBlocks(wiring, { keepsOrder: true });
}
