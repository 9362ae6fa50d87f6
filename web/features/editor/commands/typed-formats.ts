import type { MarkType } from 'prosemirror-model';
import type { Command, Transaction } from 'prosemirror-state';
import { MARKS, NODES } from '../document/schema';
import { makeList } from './lists';

const LONGEST_MARKED = 500;

const MARKED: [pattern: RegExp, mark: MarkType][] = [
  [/(?<!`)(`)([^`\n\ufffc]+)`$/, MARKS.inlineCode],
  // Not after an operand: `x**2**n` is a power.
  [/(?<![\w*)\]])(\*\*)([^\s*](?:[^*\n]*[^\s*])?)\*\*$/, MARKS.bold],
];

function markTyped(tr: Transaction, typed: string): Transaction | null {
  const end = tr.selection.head;
  for (const [pattern, mark] of MARKED) {
    const [whole, sign] = pattern.exec(typed) ?? [];
    if (!whole || !sign) continue;
    const start = end - whole.length;
    const isCodeOpen = typed.slice(0, -whole.length).split('`').length % 2 === 0;
    if (isCodeOpen || tr.doc.rangeHasMark(start, end, MARKS.inlineCode)) return null;
    return tr
      .addMark(start, end, mark.create())
      .delete(end - sign.length, end)
      .delete(start, start + sign.length)
      .removeStoredMark(mark);
  }
  return null;
}

function startBlock(tr: Transaction, typed: string): Transaction | null {
  const { $head } = tr.selection;
  const sign = /^(?:[->]|(\d{1,3})\.)[ \u00a0]$/.exec(typed);
  const isFree =
    $head.parent.type === NODES.paragraph && !$head.marks().some(({ type }) => type.spec.code);
  if (!sign || !isFree || ![NODES.doc, NODES.quote].includes($head.node(-1).type)) return null;
  tr.delete($head.start(), $head.pos);
  if (sign[1]) return makeList(tr, NODES.numbers, Number(sign[1]));
  if (typed.startsWith('-')) return makeList(tr, NODES.bullets);
  const line = tr.selection.$head.blockRange();
  return line && tr.wrap(line, [{ type: NODES.quote }]);
}

/** Turns what was just typed into its format: `` `code` ``, `**bold**`, `- `, `1. ` or `> `. */
export const formatTyped: Command = ({ selection: { $head, empty }, tr }, dispatch) => {
  const { parent, parentOffset } = $head;
  if (!empty || parent.type === NODES.code) return false;
  const start = Math.max(0, parentOffset - LONGEST_MARKED);
  const typed = parent.textBetween(start, parentOffset, null, '\ufffc');
  const formatted = markTyped(tr, typed) ?? startBlock(tr, typed);
  if (formatted) dispatch?.(formatted);
  return formatted !== null;
};
