import type { Command } from 'prosemirror-state';
import { findWrapping, liftTarget } from 'prosemirror-transform';
import { MAX_INDENT } from '@common/html/allowed';
import type { Direction } from '../document/parts';
import { NODES } from '../document/schema';
import { linesIn } from './positions';

export function toggleHeading(level: number): Command {
  return ({ doc, selection, tr }, dispatch) => {
    const lines = linesIn(doc, selection).filter(([node]) => node.type !== NODES.code);
    const isSet = lines.every(([node]) => node.attrs.level === level);
    for (const [{ attrs }, position] of lines) {
      tr.setNodeMarkup(position, isSet ? NODES.paragraph : NODES.heading, { ...attrs, level });
    }
    dispatch?.(tr);
    return true;
  };
}

export const liftFromQuote: Command = ({ selection: { $from, $to }, tr }, dispatch) => {
  const range = $from.blockRange($to, ({ type }) => type === NODES.quote);
  const target = range && liftTarget(range);
  if (!range || target === null) return false;
  dispatch?.(tr.lift(range, target));
  return true;
};

/** Quotes whole top-level blocks, so that a list is quoted rather than one of its items. */
export const wrapInQuote: Command = ({ selection: { $from, $to }, tr }, dispatch) => {
  const range = $from.blockRange($to, ({ type }) => type === NODES.doc);
  const wrapping = range && findWrapping(range, NODES.quote);
  if (!range || !wrapping) return false;
  dispatch?.(tr.wrap(range, wrapping));
  return true;
};

export function indentLines(direction: Direction): Command {
  return ({ doc, selection, tr }, dispatch) => {
    for (const [node, position] of linesIn(doc, selection)) {
      const indent = Number(node.attrs.indent) + direction;
      if (indent >= 0 && indent <= MAX_INDENT) tr.setNodeAttribute(position, 'indent', indent);
    }
    dispatch?.(tr);
    return true;
  };
}
