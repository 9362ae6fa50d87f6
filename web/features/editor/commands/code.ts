import type { Node } from 'prosemirror-model';
import { Selection, TextSelection, type Command, type EditorState } from 'prosemirror-state';
import type { Direction } from '../document/parts';
import { NODES, schema } from '../document/schema';
import { fenceLanguage } from '../paste/plain-text';
import { insertBlocks, writeOnAt } from './insert';
import { depthOf } from './positions';

const BARE_FENCE = /^[`~]+\s*[\w+#-]*$/;
const CLOSING_FENCE = /\n[ \t]*```$/;

/** Whether the whole selection is within one block of code. */
export function isInCode({ selection: { $from, $to } }: EditorState): boolean {
  return $from.parent.type === NODES.code && $from.sameParent($to);
}

function codeNode(code: string, language = ''): Node {
  return NODES.code.create({ language }, code ? schema.text(code) : null);
}

function startCode({ tr }: EditorState, code: Node, replaced: Selection): EditorState['tr'] {
  const end = insertBlocks(tr.setSelection(replaced), [code]) + code.nodeSize - 1;
  return tr.setSelection(TextSelection.create(tr.doc, end)).scrollIntoView();
}

/** Makes code of the selection, or starts an empty block. In a code block, turns it into text. */
export const toggleCode: Command = (state, dispatch) => {
  const { doc, selection } = state;
  if (isInCode(state)) {
    dispatch?.(state.tr.setBlockType(selection.from, selection.to, NODES.paragraph));
    return true;
  }
  const lost: Node[] = [];
  selection.content().content.descendants((node) => {
    if ([NODES.image, NODES.picture, NODES.table_row].includes(node.type)) lost.push(node);
  });
  const replaced = lost.length > 0 ? Selection.near(selection.$to, -1) : selection;
  const text = doc.textBetween(replaced.from, replaced.to, '\n').replaceAll('\u00a0', ' ');
  dispatch?.(startCode(state, codeNode(text), replaced));
  return true;
};

/**
 * Starts a code block on Enter after a Markdown fence at the start of a line. Other words on that
 * line are kept.
 */
export const openFence: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  const typed = $from.parent.textBetween(0, $from.parentOffset, null, '\ufffc').trim();
  const isFence = empty && $from.parent.type === NODES.paragraph && BARE_FENCE.test(typed);
  const language = isFence ? fenceLanguage(typed) : null;
  if (language === null || depthOf($from, NODES.table) > 0) return false;
  const fence = TextSelection.create(state.doc, $from.start(), $from.pos);
  dispatch?.(startCode(state, codeNode('', language), fence));
  return true;
};

/**
 * Enter in code: adds a line with the same indentation, or leaves the block after a closing fence.
 */
export const enterInCode: Command = (state, dispatch) => {
  if (!isInCode(state)) return false;
  const { $from } = state.selection;
  const before = $from.parent.textContent.slice(0, $from.parentOffset);
  const fence = $from.pos === $from.end() ? CLOSING_FENCE.exec(before) : null;
  if (fence) {
    const tr = state.tr.delete($from.start() + fence.index, $from.pos);
    dispatch?.(writeOnAt(tr, tr.selection.$from.after(1)));
  } else {
    const indentation = /^[ \t]*/.exec(before.slice(before.lastIndexOf('\n') + 1))?.[0] ?? '';
    dispatch?.(state.tr.insertText(`\n${indentation}`).scrollIntoView());
  }
  return true;
};

/** Indents the lines that the selection touches, or takes a tab or up to four spaces off each. */
export function shiftCode(direction: Direction): Command {
  return (state, dispatch) => {
    if (!isInCode(state)) return false;
    const { selection, tr } = state;
    const { $from, $to, empty } = selection;
    const code = $from.parent.textContent;
    const start = code.slice(0, $from.parentOffset).lastIndexOf('\n') + 1;
    // A selection that ends at the start of a line does not touch that line.
    const lineEnd = code.indexOf('\n', $to.parentOffset - (empty ? 0 : 1));
    const lines = code.slice(start, lineEnd === -1 ? undefined : lineEnd);
    const shifted =
      direction === 1 ? lines.replace(/^/gm, '\t') : lines.replace(/^(?:\t| {1,4})/gm, '');
    const from = $from.start() + start;
    const caret = Math.max(from, $to.pos + shifted.length - lines.length);
    tr.insertText(shifted, from, from + lines.length);
    dispatch?.(tr.setSelection(TextSelection.create(tr.doc, empty ? caret : from, caret)));
    return true;
  };
}

export const typeTab: Command = (state, dispatch) => {
  if (!isInCode(state) || !state.selection.empty) return false;
  dispatch?.(state.tr.insertText('\t').scrollIntoView());
  return true;
};

/** Selects a block's code, unless that is selected already. */
export const selectCode: Command = (state, dispatch) => {
  const { $from, to } = state.selection;
  if (!isInCode(state) || ($from.pos === $from.start() && to === $from.end())) return false;
  dispatch?.(state.tr.setSelection(TextSelection.create(state.doc, $from.start(), $from.end())));
  return true;
};
