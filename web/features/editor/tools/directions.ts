import { DOMSerializer, type Node } from 'prosemirror-model';
import type { NodeView, NodeViewConstructor } from 'prosemirror-view';
import { directionOf } from '@common/direction';
import { MARKS, NODES } from '../document/schema';

const TURNING = [
  NODES.paragraph,
  NODES.heading,
  NODES.quote,
  NODES.bullets,
  NODES.numbers,
  NODES.table,
];

function proseOf(node: Node): string {
  if (node.type === NODES.code || MARKS.inlineCode.isInSet(node.marks)) return ' ';
  return node.text ?? `${node.children.map(proseOf).join('')} `;
}

function turningView(first: Node): NodeView {
  const spec = first.type.spec.toDOM?.(first) ?? ['div', 0];
  const { dom, contentDOM } = DOMSerializer.renderSpec(document, spec);

  function update(node: Node): boolean {
    if (!node.sameMarkup(first)) return false;
    const direction = directionOf(proseOf(node)) ?? '';
    if (dom.dir !== direction) dom.dir = direction;
    return true;
  }

  update(first);
  return { dom, contentDOM, update };
}

/** Views that lay each block out in the direction in which readers will see it. */
export const DIRECTED_VIEWS: Record<string, NodeViewConstructor> = Object.fromEntries(
  TURNING.map(({ name }) => [name, turningView]),
);
