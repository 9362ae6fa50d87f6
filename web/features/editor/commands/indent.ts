import { MAX_INDENT } from '@common/html/allowed';
import type { BlockList } from '../session/block-list';
import { aroundCaret, beforeCaret, keepingSelection } from '../session/caret';
import { create } from '../tools/parts';

type Direction = 1 | -1;

function depthOf(item: Element): number {
  const parent = item.parentElement?.closest('[contenteditable] li');
  return parent ? depthOf(parent) + 1 : 0;
}

/** The list at the end of an item, made if there is none. */
function sublistOf(item: Element, like: Element): Element {
  const last = item.lastElementChild;
  return last?.matches('ul, ol')
    ? last
    : item.appendChild(create(like.matches('ol') ? 'ol' : 'ul'));
}

/** Moves the list item at the caret in or out by one level. Says whether it could. */
export function shiftItem(direction: Direction): boolean {
  const item = aroundCaret('li');
  const list = item?.parentElement;
  if (!item || !list) return false;

  if (direction === 1) {
    const previous = item.previousElementSibling;
    if (!previous || depthOf(item) >= MAX_INDENT) return false;
    keepingSelection(() => sublistOf(previous, list).append(item));
    return true;
  }

  const parent = list.closest('[contenteditable] li');
  if (!parent) return false;
  keepingSelection(() => {
    while (item.nextElementSibling) sublistOf(item, list).append(item.nextElementSibling);
    parent.after(item);
    if (list.childElementCount === 0) list.remove();
  });
  return true;
}

/** For Tab, which from anywhere else in an item is the way out of the editor. */
export function shiftItemAtStart(direction: Direction): boolean {
  const item = aroundCaret('li');
  return item !== null && beforeCaret(item).textContent === '' && shiftItem(direction);
}

export function replaceInCode(
  field: HTMLTextAreaElement,
  text: string,
  start = field.selectionStart,
  end = field.selectionEnd,
): void {
  field.setRangeText(text, start, end, 'end');
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

function shiftCode(field: HTMLTextAreaElement, direction: Direction): void {
  const { value, selectionStart, selectionEnd } = field;
  const start = value.slice(0, selectionStart).lastIndexOf('\n') + 1;
  const lineEnd = value.indexOf('\n', selectionEnd);
  const end = lineEnd === -1 ? value.length : lineEnd;
  const lines = value.slice(start, end);
  const shifted =
    direction === 1 ? lines.replace(/^/gm, '\t') : lines.replace(/^(?:\t| {1,4})/gm, '');
  replaceInCode(field, shifted, start, end);
  const caret = Math.max(start, selectionEnd + shifted.length - lines.length);
  field.setSelectionRange(selectionStart === selectionEnd ? caret : start, caret);
}

export function indent(list: BlockList, direction: Direction): void {
  for (const { type, field } of list.targets()) {
    if (field instanceof HTMLTextAreaElement) shiftCode(field, direction);
    else if (type !== 'text') shiftItem(direction);
    else {
      const level = Number(field.dataset.indent) + direction;
      field.dataset.tag ??= 'p';
      field.dataset.indent = String(Math.min(Math.max(level, 0), MAX_INDENT));
    }
  }
}
