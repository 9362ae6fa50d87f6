import { chainCommands } from 'prosemirror-commands';
import type { Node, NodeType } from 'prosemirror-model';
import { Selection, type Command } from 'prosemirror-state';
import * as tables from 'prosemirror-tables';
import type { Direction } from '../document/parts';
import { NODES } from '../document/schema';
import { insertBlocks } from './insert';

const NEW_COLUMNS = 3;

function emptyRow(cell: NodeType): Node {
  const cells = Array.from({ length: NEW_COLUMNS }, () =>
    cell.create(null, NODES.paragraph.create()),
  );
  return NODES.table_row.create({ isHead: cell === NODES.table_header }, cells);
}

export const insertTable: Command = ({ selection, tr }, dispatch) => {
  const rows = [NODES.table_header, NODES.table_cell, NODES.table_cell].map(emptyRow);
  if (!selection.empty) tr.setSelection(Selection.near(selection.$to, -1));
  const start = insertBlocks(tr, [NODES.table.create(null, rows)]);
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(start))).scrollIntoView());
  return true;
};

/** Adds a row or a column after the selection, and puts the caret in it. */
function add(which: 'row' | 'column'): Command {
  return (state, dispatch) => {
    if (!tables.isInTable(state)) return false;
    const rect = tables.selectedRect(state);
    const [row, column] = which === 'row' ? [rect.bottom, 0] : [rect.top, rect.right];
    const tr =
      which === 'row'
        ? tables.addRow(state.tr, rect, row)
        : tables.addColumn(state.tr, rect, column);
    const table = tr.doc.resolve(rect.tableStart).parent;
    const cell = rect.tableStart + tables.TableMap.get(table).positionAt(row, column, table);
    dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(cell))).scrollIntoView());
    return true;
  };
}

export const addRow = add('row');
export const addColumn = add('column');

// Removing the last row or column removes the table.
export const removeRow = chainCommands(tables.deleteRow, tables.deleteTable);
export const removeColumn = chainCommands(tables.deleteColumn, tables.deleteTable);

/** Goes to the end of the next or previous cell, so that typing does not replace what it holds. */
export function moveToCell(direction: Direction): Command {
  return (state, dispatch) =>
    tables.goToNextCell(direction)(state, (tr) =>
      dispatch?.(tr.setSelection(Selection.near(tr.selection.$to, -1))),
    );
}
