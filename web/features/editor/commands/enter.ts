import { chainCommands, createParagraphNear, splitBlockAs } from 'prosemirror-commands';
import { splitListItem } from 'prosemirror-schema-list';
import type { Command } from 'prosemirror-state';
import { NODES } from '../document/schema';
import { liftFromQuote } from './blocks';
import { enterInCode, openFence } from './code';
import { liftItems } from './lists';

export const breakLine: Command = chainCommands(
  enterInCode,
  createParagraphNear,
  (state, dispatch) => {
    dispatch?.(state.tr.replaceSelectionWith(NODES.lineBreak.create()).scrollIntoView());
    return true;
  },
);

const breakLineInCell: Command = (state, dispatch) => {
  const { $from } = state.selection;
  const isInCell = $from.depth > 1 && 'tableRole' in $from.node(-1).type.spec;
  return isInCell && breakLine(state, dispatch);
};

/** Enter on an empty line is the way out of a list or a quote. */
const leaveOnEmptyLine: Command = (state, dispatch) => {
  const { $from } = state.selection;
  if ($from.parent.content.size > 0 || $from.depth < 2) return false;
  const around = $from.node(-1);
  if (around.type === NODES.quote) return liftFromQuote(state, dispatch);
  return around.type === NODES.item && $from.index(-1) === 0 && liftItems(state, dispatch);
};

const splitLine = splitBlockAs(({ attrs }, isAtEnd) =>
  isAtEnd ? { type: NODES.paragraph, attrs } : null,
);

const split = chainCommands(splitListItem(NODES.item), splitLine);

/** Over a selection, Enter deletes it and splits what is left, which is then a single line. */
const replaceSelection: Command = (state, dispatch) => {
  if (state.selection.empty) return false;
  const tr = state.tr.deleteSelection();
  chainCommands(enterInCode, split)(state.apply(state.tr.deleteSelection()), (splitting) => {
    for (const step of splitting.steps) tr.step(step);
  });
  dispatch?.(tr.scrollIntoView());
  return true;
};

export const pressEnter = chainCommands(
  enterInCode,
  createParagraphNear,
  breakLineInCell,
  replaceSelection,
  openFence,
  leaveOnEmptyLine,
  split,
);
