import { paragraph } from '../blocks/block';
import type { BlockList, Place } from '../session/block-list';
import { aroundCaret, beforeCaret, isEmpty } from '../session/caret';
import { liftList, toggleQuote } from './block-formats';
import { indent, shiftItem } from './indent';

function isAtStartOf(node: HTMLElement): boolean {
  const before = beforeCaret(node);
  // An empty line holds one <br>, and the caret may stand on either side of it.
  if (node.textContent === '' && node.querySelectorAll('br').length === 1) {
    before.querySelector('br')?.remove();
  }
  const isFirstLine = !before.querySelector('img, br, li + li, p + p');
  return getSelection()?.isCollapsed === true && before.textContent === '' && isFirstLine;
}

/** Editor.js can do this too, but only once the browser has been idle since the block was made. */
function joinWithPrevious(list: BlockList, { index, type, field }: Place): boolean {
  const previous = list.places()[index - 1];
  if (type !== 'text' || previous?.type !== 'text') return false;
  if (isEmpty(previous.field)) {
    list.splice(previous.index, 1, []);
    list.focus(previous.index, 'start');
    return true;
  }
  list.focus(previous.index, 'end');
  const seam = list.caret().offset;
  if (!isEmpty(field)) previous.field.append(...field.childNodes);
  list.splice(index, 1, []);
  list.focus(previous.index, seam);
  return true;
}

/** At the start of a block, takes its format away or joins it to the text before. Else false. */
export function pressBackspace(list: BlockList): boolean {
  const place = list.current();
  const { index, type, field } = place;
  if (field instanceof HTMLTextAreaElement && field.value === '') {
    list.splice(index, 1, [paragraph()]);
    list.focus(index, 'start');
    return true;
  }
  if (!field.isContentEditable) return false;
  const item = aroundCaret('li');
  if (item && isAtStartOf(item) && shiftItem(-1)) return true;
  if (!isAtStartOf(field)) return false;

  if (type === 'list' || type === 'quote') {
    (type === 'list' ? liftList : toggleQuote)(list);
    list.focus(index, 'start');
  } else if (Number(field.dataset.indent) > 0) indent(list, -1);
  else if (field.dataset.tag?.startsWith('h')) field.dataset.tag = 'p';
  else return joinWithPrevious(list, place);
  return true;
}
