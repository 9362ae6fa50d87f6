import { paragraph } from '../blocks/block';
import type { BlockList } from '../session/block-list';
import { beforeCaret, currentRange } from '../session/caret';

/** Undefined on an empty line, which has no box. */
function caretTop(): number | undefined {
  return currentRange()?.getClientRects()[0]?.top;
}

function isAtStart(field: HTMLElement): boolean {
  return field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement
    ? field.selectionStart === 0
    : beforeCaret(field).textContent === '';
}

/** Moves the caret a line up or down within its field. Says whether there was such a line. */
function moveByLine(direction: 1 | -1): boolean {
  const [top, before] = [caretTop(), currentRange()?.cloneRange()];
  getSelection()?.modify('move', direction === 1 ? 'forward' : 'backward', 'line');
  const [newTop, after] = [caretTop(), currentRange()];
  if (top !== undefined && newTop !== undefined) return Math.abs(newTop - top) > 8;
  return !!before && after?.compareBoundaryPoints(Range.START_TO_START, before) !== 0;
}

/**
 * ↑ and ↓, where Editor.js falls short: it leaves a block only from its very start or end, and
 * has no way above a first block of code. Says whether the key was used.
 */
export function pressArrow(list: BlockList, direction: 1 | -1): boolean {
  const { index, type, field } = list.current();
  if (direction === -1 && index === 0 && type !== 'text' && isAtStart(field)) {
    list.splice(0, 0, [paragraph()]);
    list.focus(0, 'start');
    return true;
  }
  const hasNeighbour = list.places()[index + direction] !== undefined;
  if (!hasNeighbour || !['text', 'list', 'quote'].includes(type)) return false;
  if (!moveByLine(direction)) list.focus(index + direction, direction === 1 ? 'start' : 'end');
  return true;
}
