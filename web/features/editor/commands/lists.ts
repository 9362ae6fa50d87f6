import { NodeRange, type Node, type NodeType } from 'prosemirror-model';
import { liftListItem, sinkListItem } from 'prosemirror-schema-list';
import type { Command, EditorState, Transaction } from 'prosemirror-state';
import { MAX_INDENT } from '@common/html/allowed';
import { isClosed } from '../document/parts';
import { NODES } from '../document/schema';
import { liftFromEach } from './blocks';
import { depthOf } from './positions';

export function isList(node: Node): boolean {
  return node.type.isInGroup('list');
}

/** How many lists the selection starts in. */
export function listLevel({ selection: { $from } }: EditorState): number {
  const depths = Array.from({ length: $from.depth }, (_, index) => index + 1);
  return depths.filter((depth) => isList($from.node(depth))).length;
}

/** Makes one list of two of the same kind that meet at this position. */
function joinListsAt(tr: Transaction, position: number): void {
  const { nodeBefore, nodeAfter } = tr.doc.resolve(position);
  if (nodeBefore && isList(nodeBefore) && nodeBefore.type === nodeAfter?.type) tr.join(position);
}

/** Moves the selected items out by one level. Numbered items below them continue the numbering. */
export const liftItems: Command = (state, dispatch) => {
  const { $from } = state.selection;
  const depth = depthOf($from, NODES.bullets, NODES.numbers);
  return liftListItem(NODES.item)(state, (tr) => {
    const [list, itemsAbove] = [$from.node(depth), $from.index(depth)];
    const $end = tr.doc.resolve(tr.mapping.map($from.end(depth), -1));
    if (listLevel(state) === 1 && itemsAbove > 0 && $end.parent.type === NODES.numbers) {
      const isBelow = $end.before() > tr.selection.from;
      const start = Number(list.attrs.start) + itemsAbove;
      if (isBelow) tr.setNodeAttribute($end.before(), 'start', start);
    }
    dispatch?.(tr);
  });
};

export const sinkItems: Command = (state, dispatch) =>
  listLevel(state) <= MAX_INDENT && sinkListItem(NODES.item)(state, dispatch);

/** Lines that were broken with Shift+Enter become paragraphs, so that each is an item. */
function splitAtLineBreaks(tr: Transaction, range: NodeRange): void {
  const breaks: number[] = [];
  tr.doc.nodesBetween(range.start, range.end, (node, position) => {
    const isOwnLine = tr.doc.resolve(position).depth === range.depth + 1;
    if (node.type === NODES.lineBreak && isOwnLine) breaks.push(position);
  });
  for (const position of breaks.reverse()) tr.delete(position, position + 1).split(position);
}

/** Makes items of the selected blocks, in one list with any lists among or beside them. */
export function makeList(tr: Transaction, type: NodeType, start = 1): Transaction {
  const selected = tr.selection.$from.blockRange(tr.selection.$to);
  if (!selected?.parent.type.contentMatch.matchType(type)) return tr;
  const stepsBefore = tr.steps.length;
  splitAtLineBreaks(tr, selected);
  const end = tr.mapping.slice(stepsBefore).map(selected.end);

  // From the last to the first, so that the positions still to come do not move.
  for (let after = end; after > selected.start;) {
    const $after = tr.doc.resolve(after);
    const node = $after.nodeBefore;
    if (!node) break;
    const before = after - node.nodeSize;
    const size = tr.doc.content.size;
    if (isList(node)) tr.setNodeMarkup(before, type);
    else if (!isClosed(node) && (node.content.size > 0 || tr.selection.empty)) {
      const range = new NodeRange(tr.doc.resolve(before), $after, selected.depth);
      tr.wrap(range, [{ type, attrs: { start } }, { type: NODES.item }]);
    }
    joinListsAt(tr, after + tr.doc.content.size - size);
    after = before;
  }
  joinListsAt(tr, selected.start);
  return tr;
}

export function toggleList(type: NodeType): Command {
  return (state, dispatch) => {
    const around = state.selection.$from.blockRange(state.selection.$to, isList);
    if (around?.parent.type === type) return liftItems(state, dispatch);
    if (around) dispatch?.(state.tr.setNodeMarkup(around.$from.before(around.depth), type));
    else if (!liftFromEach(type, liftItems)(state, dispatch)) dispatch?.(makeList(state.tr, type));
    return true;
  };
}
