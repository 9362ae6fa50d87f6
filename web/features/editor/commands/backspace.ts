import { paragraph } from '../blocks/block';
import type { BlockList } from '../session/block-list';
import { aroundCaret, beforeCaret } from '../session/caret';
import { liftList, toggleQuote } from './block-formats';
import { indent, shiftItem } from './indent';

function isAtStartOf(node: HTMLElement): boolean {
  const before = beforeCaret(node);
  const isFirstLine = !before.querySelector('img, br, li + li, p + p');
  return getSelection()?.isCollapsed === true && before.textContent === '' && isFirstLine;
}

/**
 * At the start of a block, Backspace first takes its format away. Says whether it did;
 * joining blocks is left to Editor.js.
 */
export function removeFormatAtStart(list: BlockList): boolean {
  const { index, type, field } = list.current();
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
  else return false;
  return true;
}
