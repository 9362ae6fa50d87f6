import type { BlockList } from '../session/block-list';
import { aroundCaret } from '../session/caret';
import { toggleCodeBlock, toggleHeading, toggleList, toggleQuote } from './block-formats';
import { indent } from './indent';
import { toggleInlineCode, toggleMark } from './marks';
import { addColumn, addRow, insertTable, removeCells } from './table';

/** What the toolbar and the shortcuts can do, by name. */
export const COMMANDS = {
  bold: (list) => toggleMark(list, 'bold'),
  italic: (list) => toggleMark(list, 'italic'),
  inlineCode: toggleInlineCode,
  h1: (list) => toggleHeading(list, 'h1'),
  h2: (list) => toggleHeading(list, 'h2'),
  h3: (list) => toggleHeading(list, 'h3'),
  ul: (list) => toggleList(list, 'ul'),
  ol: (list) => toggleList(list, 'ol'),
  indent: (list) => indent(list, 1),
  outdent: (list) => indent(list, -1),
  quote: toggleQuote,
  code: toggleCodeBlock,
  table: insertTable,
  addRow,
  addColumn,
  removeRow: (list) => removeCells(list, 'row'),
  removeColumn: (list) => removeCells(list, 'column'),
} satisfies Record<string, (list: BlockList) => void>;

export type Action = keyof typeof COMMANDS | 'undo' | 'redo' | 'link' | 'image';

const AROUND_CARET: [Action, string][] = [
  ['bold', 'b, strong'],
  ['italic', 'i, em'],
  ['inlineCode', 'code'],
  ['link', 'a'],
  ['quote', 'blockquote'],
  ['table', 'table'],
];

/** The formats in force at the caret. */
export function activeFormats(list: BlockList): string[] {
  const { type, field } = list.current();
  if (!field.isContentEditable) return [type];
  const around = AROUND_CARET.filter(([, selector]) => field.contains(aroundCaret(selector)));
  const blockTag = field.dataset.tag ?? aroundCaret('ul, ol')?.localName ?? 'p';
  return [...around.map(([format]) => format), blockTag];
}
