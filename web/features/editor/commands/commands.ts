import { chainCommands, toggleMark } from 'prosemirror-commands';
import { redo, undo } from 'prosemirror-history';
import type { MarkType } from 'prosemirror-model';
import type { Command, EditorState } from 'prosemirror-state';
import { MARKS, NODES } from '../document/schema';
import { indentLines, liftFromEach, liftFromQuote, toggleHeading, wrapInQuote } from './blocks';
import { shiftCode, toggleCode } from './code';
import { liftItems, listLevel, sinkItems, toggleList } from './lists';
import { depthOf } from './positions';
import { addColumn, addRow, insertTable, removeColumn, removeRow } from './tables';

/** As in a word processor, a selection that is partly marked becomes wholly so. */
function toggle(mark: MarkType): Command {
  return toggleMark(mark, null, { removeWhenPresent: false });
}

const indentOutsideLists: Command = (state, dispatch) =>
  listLevel(state) === 0 && indentLines(1)(state, dispatch);

/** What the toolbar and the shortcuts can do, by name. */
export const COMMANDS = {
  bold: toggle(MARKS.bold),
  italic: toggle(MARKS.italic),
  inlineCode: toggle(MARKS.inlineCode),
  h1: toggleHeading(1),
  h2: toggleHeading(2),
  h3: toggleHeading(3),
  ul: toggleList(NODES.bullets),
  ol: toggleList(NODES.numbers),
  indent: chainCommands(shiftCode(1), sinkItems, indentOutsideLists),
  outdent: chainCommands(shiftCode(-1), liftItems, indentLines(-1)),
  quote: chainCommands(liftFromQuote, liftFromEach(NODES.quote, liftFromQuote), wrapInQuote),
  code: toggleCode,
  table: insertTable,
  addRow,
  addColumn,
  removeRow,
  removeColumn,
  undo,
  redo,
} satisfies Record<string, Command>;

export type Action = keyof typeof COMMANDS | 'link' | 'image';

/** The formats in force where the selection starts, by the names of their actions. */
export function activeFormats({ selection, storedMarks }: EditorState): string[] {
  const { $from, empty } = selection;
  const marks = empty ? (storedMarks ?? $from.marks()) : ($from.nodeAfter?.marks ?? []);
  const line = $from.parent;
  const list = $from.node(depthOf($from, NODES.bullets, NODES.numbers)).type;
  const blocks = {
    [`h${Number(line.attrs.level)}`]: line.type === NODES.heading,
    code: line.type === NODES.code,
    ul: list === NODES.bullets,
    ol: list === NODES.numbers,
    quote: depthOf($from, NODES.quote) > 0,
    table: depthOf($from, NODES.table) > 0,
  };
  return [
    ...marks.map(({ type }) => type.name),
    ...Object.keys(blocks).filter((name) => blocks[name]),
  ];
}
