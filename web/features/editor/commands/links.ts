import type { Mark } from 'prosemirror-model';
import { Selection, type Command, type EditorState } from 'prosemirror-state';
import { linkAddress } from '@common/html/addresses';
import { MARKS, schema } from '../document/schema';
import { isInCode } from './code';

interface Link {
  mark: Mark;
  from: number;
  to: number;
}

/** The whole of the link that the selection is in, which other marks may have cut into pieces. */
function linkAround({ selection: { $from, to } }: EditorState): Link | undefined {
  const links: Link[] = [];
  $from.parent.forEach((node, offset) => {
    const mark = MARKS.link.isInSet(node.marks);
    const [from, last] = [$from.start() + offset, links.at(-1)];
    if (mark && last?.to === from && last.mark.eq(mark)) last.to += node.nodeSize;
    else if (mark) links.push({ mark, from, to: from + node.nodeSize });
  });
  return links.find((link) => link.from <= $from.pos && to <= link.to);
}

/** The address of the link at the caret, or ''. */
export function linkAtCaret(state: EditorState): string {
  return String(linkAround(state)?.mark.attrs.href ?? '');
}

/** Links the selection, or writes the address as a link. An empty address removes the link. */
export function setLink(typed: string): Command {
  return (state, dispatch) => {
    if (isInCode(state)) return false;
    const { selection, tr } = state;
    const { from, to } = linkAround(state) ?? selection;
    const href = linkAddress(typed);
    if (href === null) tr.removeMark(from, to, MARKS.link);
    else if (from === to) {
      tr.replaceSelectionWith(schema.text(typed.trim(), [MARKS.link.create({ href })]), false);
    } else {
      tr.addMark(from, to, MARKS.link.create({ href }));
      tr.setSelection(Selection.near(tr.doc.resolve(to), -1));
    }
    dispatch?.(tr);
    return true;
  };
}
