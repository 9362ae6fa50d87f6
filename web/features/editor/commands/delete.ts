import {
  autoJoin,
  chainCommands,
  deleteSelection,
  joinTextblockBackward,
  joinTextblockForward,
} from 'prosemirror-commands';
import { Selection, type Command, type EditorState } from 'prosemirror-state';
import { deleteCellSelection } from 'prosemirror-tables';
import type { Direction } from '../document/parts';
import { NODES } from '../document/schema';
import { indentLines, liftFromQuote } from './blocks';
import { isList, liftItems } from './lists';
import { depthOf } from './positions';

function isAtEdge({ selection: { $head, empty } }: EditorState, direction: Direction): boolean {
  return empty && $head.pos === (direction === 1 ? $head.end() : $head.start());
}

/** Backspace at the start of a line first takes its format away, and no other line's. */
const dropFormat: Command = (state, dispatch) => {
  if (!isAtEdge(state, -1)) return false;
  const { $head } = state.selection;
  const line = $head.parent;
  const opens = $head.index(-1) === 0 ? $head.node(-1).type : null;
  if (opens === NODES.item) return liftItems(state, dispatch);
  if (opens === NODES.quote) return liftFromQuote(state, dispatch);
  if (line.attrs.indent > 0) return indentLines(-1)(state, dispatch);
  if (line.type === NODES.paragraph || (line.type === NODES.code && line.content.size > 0)) {
    return false;
  }
  dispatch?.(state.tr.setBlockType($head.pos, $head.pos, NODES.paragraph));
  return true;
};

/**
 * Deleting at the edge of a line joins it to the next line of prose, however that is nested. Code,
 * a table or a picture is not joined: the caret moves into it, and an empty line between is
 * removed.
 */
function crossEdge(direction: Direction): Command {
  const join = direction === 1 ? joinTextblockForward : joinTextblockBackward;
  return (state, dispatch) => {
    if (!isAtEdge(state, direction)) return false;
    const { doc, selection, tr } = state;
    const { $head } = selection;
    const $edge = doc.resolve(direction === 1 ? $head.after() : $head.before());
    const next = Selection.findFrom($edge, direction);
    const cell = depthOf($head, NODES.table_cell, NODES.table_header);
    if (!next || $head.sharedDepth(next.from) < cell) return true;

    const isEmpty = ({ $from }: Selection): boolean => $from.parent.content.size === 0;
    const isProse = ({ $from, empty }: Selection): boolean =>
      empty &&
      $from.parent.type !== NODES.code &&
      depthOf($from, NODES.table_cell, NODES.table_header) === cell;
    // An empty paragraph gives way to a heading or a list below it, which keeps its format.
    const givesWay = direction === 1 && $head.depth === 1 && isEmpty(selection);
    if (isProse(selection) && isProse(next) && !givesWay && join(state, dispatch)) return true;

    const isLast = $head.after() === doc.content.size;
    const empty = isEmpty(selection) && !isLast ? selection : [next].find(isEmpty);
    if (empty !== next) tr.setSelection(next);
    if (empty && isProse(empty)) tr.deleteRange(empty.$from.before(), empty.$from.after());
    dispatch?.(tr.scrollIntoView());
    return true;
  };
}

/** Two lists that a deletion brings together become one. */
function deleting(...commands: Command[]): Command {
  const command = chainCommands(deleteCellSelection, deleteSelection, ...commands);
  return autoJoin(command, isList);
}

export const deleteSelected = deleting();
export const pressBackspace = deleting(dropFormat, crossEdge(-1));
export const pressDelete = deleting(crossEdge(1));
