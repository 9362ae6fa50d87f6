import type { BlockList } from '../session/block-list';
import { aroundCaret, placeCaret, selectContents } from '../session/caret';
import { create } from '../tools/parts';
import { insertBlocks } from './insert';

const row = (tag: string): string => `<tr>${`<${tag}><br></${tag}>`.repeat(3)}</tr>`;
const NEW_TABLE = `<table><thead>${row('th')}</thead><tbody>${row('td').repeat(2)}</tbody></table>`;

interface Cursor {
  table: HTMLTableElement;
  row: HTMLTableRowElement;
  cell: HTMLTableCellElement;
}

function cursor(): Cursor | null {
  const cell = aroundCaret('td, th');
  const [row, table] = [cell?.closest('tr'), cell?.closest('table')];
  return cell instanceof HTMLTableCellElement && row && table ? { table, row, cell } : null;
}

function createCell(tag: string): HTMLElement {
  return create(tag === 'th' ? 'th' : 'td', {}, create('br'));
}

export function insertTable(list: BlockList): void {
  const index = insertBlocks(list, [{ type: 'table', data: { html: NEW_TABLE } }]);
  list.focus(index, 'start');
  const first = list.current().field.querySelector('th');
  if (first) placeCaret(first);
}

export function addRow(): void {
  const at = cursor();
  if (!at) return;
  const width = [...at.row.cells].reduce((sum, cell) => sum + cell.colSpan, 0);
  const added = create('tr', {}, ...Array.from({ length: width }, () => createCell('td')));
  if (at.row.parentElement !== at.table.tHead) at.row.after(added);
  else (at.table.tBodies[0] ?? at.table.createTBody()).prepend(added);
  placeCaret(added.firstChild ?? added);
}

export function addColumn(): void {
  const at = cursor();
  if (!at) return;
  const column = at.cell.cellIndex;
  for (const { cells } of at.table.rows) {
    const neighbour = cells[Math.min(column, cells.length - 1)];
    neighbour?.after(createCell(neighbour.localName));
  }
  placeCaret(at.cell.nextElementSibling ?? at.cell);
}

/** Removes the row or column at the caret, and the table with its last cell. */
export function removeCells(list: BlockList, which: 'row' | 'column'): void {
  const at = cursor();
  if (!at) return;
  const { index, type } = list.current();
  const { rowIndex } = at.row;
  const { cellIndex } = at.cell;
  for (const each of [...at.table.rows]) {
    if (which === 'column') each.cells[cellIndex]?.remove();
    if (which === 'row' ? each === at.row : each.cells.length === 0) each.remove();
  }

  const cells = at.table.rows[Math.min(rowIndex, at.table.rows.length - 1)]?.cells;
  const nearest = cells?.[Math.min(cellIndex, cells.length - 1)];
  if (nearest) placeCaret(nearest);
  else if (type !== 'table') at.table.remove();
  else {
    list.splice(index, 1, []);
    list.focus(index, 'start');
  }
}

/** Goes to the next or previous cell. Says whether there was one. */
export function moveToCell(direction: 1 | -1): boolean {
  const at = cursor();
  const cells = [...(at?.table.querySelectorAll('td, th') ?? [])];
  const next = at && cells[cells.indexOf(at.cell) + direction];
  if (!next) return false;
  selectContents(next);
  if (next.textContent === '') placeCaret(next);
  else getSelection()?.collapseToEnd();
  return true;
}
