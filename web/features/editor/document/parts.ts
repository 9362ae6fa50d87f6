import { Fragment, type Node, type Slice } from 'prosemirror-model';
import { Selection, TextSelection, type Transaction } from 'prosemirror-state';
import type { Mappable } from 'prosemirror-transform';
import { NODES } from './schema';
import { crossesCells, emptyCells } from './table-edges';

export type Direction = 1 | -1;

/** What one Editor.js block shows: a block of code, a picture, or all the prose between two. */
export interface Part {
  type: 'prose' | 'code' | 'picture';
  from: number;
  to: number;
  content: Fragment;
}

/** The kind of part that a top-level node belongs to. */
function partType({ type }: Node): Part['type'] {
  if (type === NODES.code) return 'code';
  return type === NODES.picture ? 'picture' : 'prose';
}

export function isProse(node: Node | null): boolean {
  return node !== null && partType(node) === 'prose';
}

/** Whether the node has no place at its edge from which to start a new paragraph. */
export function isClosed(node: Node): boolean {
  return !isProse(node) || node.type === NODES.table || node.type === NODES.divider;
}

export function partsOf(doc: Node): Part[] {
  const runs: { type: Part['type']; from: number; nodes: Node[] }[] = [];
  doc.forEach((node, from) => {
    const last = runs.at(-1);
    if (last?.type === 'prose' && isProse(node)) last.nodes.push(node);
    else runs.push({ type: partType(node), from, nodes: [node] });
  });
  return runs.map(({ type, from, nodes }) => {
    const content = Fragment.from(nodes);
    return { type, from, to: from + content.size, content };
  });
}

export function overlaps(part: Part, { from, to }: Selection): boolean {
  return part.from < to && part.to > from;
}

/** A selection with an end beside code or a picture, where there is no text for it to stand in. */
class BlockEdgeSelection extends Selection {
  eq(other: Selection): boolean {
    return other.anchor === this.anchor && other.head === this.head;
  }

  map(doc: Node, mapping: Mappable): Selection {
    return selectBetween(doc, mapping.map(this.anchor), mapping.map(this.head));
  }

  override replace(tr: Transaction, content?: Slice): void {
    if (crossesCells(this)) emptyCells(this, tr).replace(tr, content);
    else super.replace(tr, content);
  }

  override replaceWith(tr: Transaction, node: Node): void {
    if (crossesCells(this)) emptyCells(this, tr).replaceWith(tr, node);
    else super.replaceWith(tr, node);
  }

  toJSON(): object {
    return { type: 'blockEdge', anchor: this.anchor, head: this.head };
  }
}

export function selectBetween(doc: Node, anchor: number, head: number): Selection {
  const [$anchor, $head] = [doc.resolve(anchor), doc.resolve(head)];
  if (anchor === head) return Selection.near($head);
  return $anchor.parent.inlineContent && $head.parent.inlineContent
    ? new TextSelection($anchor, $head)
    : new BlockEdgeSelection($anchor, $head);
}

/** From a place between two top-level nodes, into the prose on one side if there is any. */
export function intoProse(doc: Node, between: number, direction: Direction): number {
  const $between = doc.resolve(between);
  const beside = direction === 1 ? $between.nodeAfter : $between.nodeBefore;
  if (!beside || isClosed(beside)) return between;
  return Selection.findFrom($between, direction, true)?.head ?? between;
}
