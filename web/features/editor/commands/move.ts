import type { ResolvedPos } from 'prosemirror-model';
import { Selection, type Command } from 'prosemirror-state';
import { intoProse, isClosed, isProse, selectBetween, type Direction } from '../document/parts';
import { NODES } from '../document/schema';
import { isInCode } from './code';
import { writeOnAt } from './insert';
import { depthOf } from './positions';

// The browser moves the caret within a block. These commands take it from one block to the next.

export interface Move {
  direction: Direction;
  /** With Shift held. */
  isExtending: boolean;
  /** For ↑ and ↓: whether the caret is on the last line that way. Left out for ← and →. */
  isOnOuterLine?: () => boolean;
}

/** The place just outside the caret's top-level node, if this move leaves that node. */
function exitOf({ $head, $from, $to }: Selection, move: Move): ResolvedPos | null {
  const { direction, isExtending, isOnOuterLine } = move;
  if ($head.depth === 0) return isExtending ? $head : direction === 1 ? $to : $from;
  const outside = (depth: number): ResolvedPos =>
    $head.doc.resolve(direction === 1 ? $head.after(depth) : $head.before(depth));
  const isRowMove = isOnOuterLine && $head.node(1).type === NODES.table;
  const next = Selection.findFrom(outside(isRowMove ? 2 : $head.depth), direction);
  if (next && $head.sharedDepth(next.from) > 0) return null;
  const isAtEdge = $head.pos === (direction === 1 ? $head.end() : $head.start());
  return (isOnOuterLine?.() ?? isAtEdge) ? outside(1) : null;
}

export function moveAcrossBlocks(move: Move): Command {
  const { direction, isExtending } = move;
  return (state, dispatch) => {
    const { doc, selection, tr } = state;
    const isOnBlock = selection.$anchor.depth === 0 && selection.$head.depth === 0;
    if (isExtending ? isInCode(state) : !selection.empty && !isOnBlock) return false;
    const { $anchor, $head } = selection;
    // A selection that starts outside a table takes all of it, since selecting cells would lose its
    // start.
    if (isExtending && depthOf($head, NODES.table) === 1 && $head.sharedDepth($anchor.pos) === 0) {
      const edge = direction === 1 ? $head.after(1) : $head.before(1);
      tr.setSelection(selectBetween(doc, $anchor.pos, intoProse(doc, edge, direction)));
      dispatch?.(tr.scrollIntoView());
      return true;
    }
    const $exit = exitOf(selection, move);
    if (!$exit) return false;
    const { nodeBefore, nodeAfter, pos } = $exit;
    const [behind, ahead] = direction === 1 ? [nodeBefore, nodeAfter] : [nodeAfter, nodeBefore];
    const staysInProse = isProse(behind) && isProse(ahead);
    // Code inside a list or a quote also has no paragraph beside it for the caret to move to.
    const isShutIn = isInCode(state) || (behind !== null && isClosed(behind));

    if (isExtending) {
      if (!ahead) return false;
      const hasAnchor = $anchor.depth > 0 && $anchor.node(1) === ahead;
      const isPassed = isClosed(ahead) && !hasAnchor;
      if (staysInProse && !isPassed && $head.depth > 0) return false;
      // Code, pictures and tables are taken whole, in one step.
      const beyond = pos + direction * ahead.nodeSize;
      const head = intoProse(doc, isPassed ? beyond : pos, direction);
      tr.setSelection(selectBetween(doc, selection.anchor, head));
    } else if (isShutIn && (!ahead || (isClosed(ahead) && !staysInProse))) {
      writeOnAt(tr, pos);
    } else {
      const next = staysInProse ? null : Selection.findFrom($exit, direction);
      if (!next) return false;
      tr.setSelection(next);
    }
    dispatch?.(tr.scrollIntoView());
    return true;
  };
}

export function collapseSelection(direction: Direction): Command {
  return ({ selection: { $from, $to }, tr }, dispatch) => {
    dispatch?.(
      tr.setSelection(Selection.near(direction === 1 ? $to : $from, -direction)).scrollIntoView(),
    );
    return true;
  };
}

/** To the very start or end of the text. */
export function moveToEdge(direction: Direction, isExtending = false): Command {
  return (state, dispatch) => {
    if (isExtending && isInCode(state)) return false;
    const { doc, selection, tr } = state;
    const head = direction === 1 ? intoProse(doc, doc.content.size, -1) : intoProse(doc, 0, 1);
    tr.setSelection(selectBetween(doc, isExtending ? selection.anchor : head, head));
    dispatch?.(tr.scrollIntoView());
    return true;
  };
}
