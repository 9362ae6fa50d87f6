import { all, first, within, type XmlElement } from '../xml';
import type { Family } from './dialect';
import { textOf } from './text';

/** What the reading of a drawing needs to know about its file. */
export interface Origin {
  family: Family;
  /** The names of the file's own POUs, in upper case. */
  pous: ReadonlySet<string>;
}

const PLAIN_KINDS = [
  ...['leftPowerRail', 'rightPowerRail', 'comment', 'label', 'jump', 'return'],
  ...['contact', 'coil', 'inVariable', 'outVariable', 'inOutVariable'],
] as const;

/** An element of a drawing. A junction only passes wires on; what is unknown is a block. */
export interface Node {
  kind: (typeof PLAIN_KINDS)[number] | 'title' | 'junction' | 'block';
  element: XmlElement;
  /** Its operand, its label or its words. */
  text: string;
  /** Its place in the file. */
  index: number;
  x: number;
  y: number;
  /** Its place in the order of execution, or Infinity if it was given none. */
  order: number;
  inputs: Input[];
}

export interface Input {
  /** The pin of a block, or else the node's own element. */
  element: XmlElement;
  links: Link[];
}

export interface Link {
  /** Missing if the file has no such element, or more than one. */
  source: Node | undefined;
  connection: XmlElement;
}

export function readNodes(body: XmlElement): Node[] {
  const nodes = body.children
    .filter(
      (element) => element.attributes.localId !== undefined && !dataOf(element, 'fbdattributes'),
    )
    .map((element, index) => nodeOf(element, index, body.name === 'CFC'));
  const byId = uniqueBy(nodes, ({ attributes }) => attributes.localId);
  const connectors = uniqueBy(nodes, (element) =>
    element.name === 'connector' ? element.attributes.name?.toUpperCase() : undefined,
  );
  const linksInto = (holder: XmlElement): Link[] =>
    within(holder, 'connection').map((connection) => ({
      source: byId.get(connection.attributes.refLocalId),
      connection,
    }));
  for (const node of nodes) {
    const { element } = node;
    if (element.name === 'continuation') {
      const source = connectors.get(element.attributes.name?.toUpperCase());
      node.inputs = [{ element, links: [{ source, connection: element }] }];
    } else {
      node.inputs = inletsOf(node).map((inlet) => ({ element: inlet, links: linksInto(inlet) }));
    }
  }
  return nodes;
}

/** What a vendor has added to an element. */
export function dataOf(element: XmlElement, path: string): XmlElement | undefined {
  const added = element.children.find(({ name }) => name === 'addData');
  return added && first(added, `data/${path}`);
}

export function linksOf(node: Node): Link[] {
  return node.inputs.flatMap(({ links }) => links);
}

export function pointOf(position: XmlElement | undefined): { x: number; y: number } {
  return { x: Number(position?.attributes.x) || 0, y: Number(position?.attributes.y) || 0 };
}

function nodeOf(element: XmlElement, index: number, countsFromZero: boolean): Node {
  const order = Number(element.attributes.executionOrderId);
  const words = ['variable', 'expression', 'content', 'alternativeText'];
  const text = textOf(element.children.find(({ name }) => words.includes(name)));
  return {
    kind: kindOf(element),
    element,
    index,
    text: (element.attributes.label ?? text).trim(),
    ...pointOf(first(element, 'position')),
    order: order > 0 || (countsFromZero && order === 0) ? order : Infinity,
    inputs: [],
  };
}

function kindOf(element: XmlElement): Node['kind'] {
  const { name } = element;
  if (name === 'connector' || name === 'continuation') return 'junction';
  if (name === 'error') return 'comment';
  if (dataOf(element, 'ParallelBranch')) return 'junction';
  if (dataOf(element, 'ElementType')?.text.trim() === 'networktitle') return 'title';
  return PLAIN_KINDS.find((kind) => kind === name) ?? 'block';
}

function inletsOf({ kind, element }: Node): XmlElement[] {
  if (kind === 'block') {
    const pins = [
      ...all(element, 'inputVariables/variable'),
      ...all(element, 'inOutVariables/variable'),
    ];
    return [...all(element, 'connectionPointIn'), ...pins];
  }
  if (kind === 'rightPowerRail' || kind === 'inVariable') return [];
  return [dataOf(element, 'ParallelBranch/BranchTrees') ?? element];
}

function uniqueBy(
  nodes: Node[],
  keyOf: (element: XmlElement) => string | undefined,
): Map<string | undefined, Node | undefined> {
  const found = new Map<string | undefined, Node | undefined>();
  for (const node of nodes) {
    const key = keyOf(node.element);
    if (key !== undefined) found.set(key, found.has(key) ? undefined : node);
  }
  return found;
}
