import { NodeRange, type Node, type NodeType } from 'prosemirror-model';
import { EditorState, TextSelection, type Command } from 'prosemirror-state';
import { liftTarget } from 'prosemirror-transform';
import { MAX_INDENT } from '@common/html/allowed';
import { isClosed, type Direction } from '../document/parts';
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

/**
 * Quotes whole top-level blocks, so that a list is quoted rather than one of its items. A quote
 * cannot hold a picture's block, so the text on each side of one gets its own.
 */
export const wrapInQuote: Command = ({ doc, selection: { from, to }, tr }, dispatch) => {
  const runs: { start: number; end: number }[] = [];
  doc.nodesBetween(from, to, (node, start) => {
    const [last, end] = [runs.at(-1), start + node.nodeSize];
    if (node.type === NODES.picture) return false;
    if (last?.end === start) last.end = end;
    else runs.push({ start, end });
    return false;
  });
  for (const { start, end } of runs.toReversed()) {
    tr.wrap(new NodeRange(tr.doc.resolve(start), tr.doc.resolve(end), 0), [{ type: NODES.quote }]);
  }
  dispatch?.(tr);
  return true;
};

/**
 * Takes a list or a quote off a selection that reaches over several, if it holds no other prose.
 * `lift` does that within one.
 */
export function liftFromEach(type: NodeType, lift: Command): Command {
  return ({ doc, selection: { from, to }, tr }, dispatch) => {
    const blocks: [Node, number][] = [];
    doc.nodesBetween(from, to, (node, position) => {
      if (!isClosed(node) && node.content.size > 0) blocks.push([node, position]);
      return false;
    });
    if (blocks.length === 0 || blocks.some(([node]) => node.type !== type)) return false;
    for (const [node, start] of blocks.toReversed()) {
      const selection = TextSelection.between(
        tr.doc.resolve(Math.max(from, start + 1)),
        tr.doc.resolve(Math.min(to, start + node.nodeSize - 1)),
      );
      lift(EditorState.create({ doc: tr.doc, selection }), ({ steps }) => {
        for (const step of steps) tr.step(step);
      });
    }
    if (tr.docChanged) dispatch?.(tr);
    return tr.docChanged;
  };
}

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
