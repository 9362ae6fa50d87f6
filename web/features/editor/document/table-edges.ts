import { Slice, type Node, type ResolvedPos } from 'prosemirror-model';
import { Selection, TextSelection, type Transaction } from 'prosemirror-state';
import { cellAround } from 'prosemirror-tables';

type Range = [from: number, to: number];

/** Whether a selection runs into, out of or between the cells of a table. */
export function crossesCells({ $from, $to }: Selection): boolean {
  return cellAround($from)?.pos !== cellAround($to)?.pos;
}

function tableAround($position: ResolvedPos): Range | null {
  const $cell = cellAround($position);
  return $cell && [$cell.before(-1), $cell.after(-1)];
}

/** The rows that lie wholly within a range, and what it holds of each cell of the others. */
function piecesOfTable(doc: Node, [start, end]: Range, { from, to }: Selection): Range[] {
  const pieces: Range[] = [];
  doc.nodesBetween(Math.max(from, start), Math.min(to, end), (node, before) => {
    const after = before + node.nodeSize;
    if (before <= start) return true;
    if (node.type.spec.tableRole !== 'row') {
      pieces.push([Math.max(from, before + 1), Math.min(to, after - 1)]);
    } else if (from <= before && after <= to) pieces.push([before, after]);
    else return true;
    return false;
  });
  return pieces;
}

/**
 * Deletes a selection that crosses cells, and leaves the caret at its start. Deleting it in one
 * piece would join a cell's text to a paragraph, and move the cells after it to other columns.
 */
export function emptyCells(selection: Selection, tr: Transaction): Selection {
  const { $from, $to, from, to } = selection;
  const [first, last] = [tableAround($from), tableAround($to)];
  const between: Range = [first?.[1] ?? from, last?.[0] ?? to];
  const pieces = [
    ...(first ? piecesOfTable(tr.doc, first, selection) : []),
    ...(between[0] < between[1] ? [between] : []),
    ...(last && last[0] !== first?.[0] ? piecesOfTable(tr.doc, last, selection) : []),
  ];
  for (const piece of pieces.toReversed()) tr.delete(...piece);
  return tr.setSelection(Selection.near(tr.doc.resolve(from))).selection;
}

/** Selected text that crosses cells. Every way of replacing it keeps the table's shape. */
export class TextAcrossCells extends TextSelection {
  override replace(tr: Transaction, content = Slice.empty): void {
    emptyCells(this, tr).replace(tr, content);
  }

  override replaceWith(tr: Transaction, node: Node): void {
    emptyCells(this, tr).replaceWith(tr, node);
  }
}
