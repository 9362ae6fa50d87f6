import type { Node, NodeType, ResolvedPos } from 'prosemirror-model';

/** The depth of the nearest node of one of these types around a position, or 0. */
export function depthOf($position: ResolvedPos, ...types: NodeType[]): number {
  let depth = $position.depth;
  while (depth > 0 && !types.includes($position.node(depth).type)) depth--;
  return depth;
}

/** The paragraphs, headings and blocks of code that a range touches, with their positions. */
export function linesIn(doc: Node, { from, to }: { from: number; to: number }): [Node, number][] {
  const lines: [Node, number][] = [];
  doc.nodesBetween(from, to, (node, position) => {
    if (node.isTextblock) lines.push([node, position]);
    return !node.isTextblock;
  });
  return lines;
}
