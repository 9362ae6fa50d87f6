import { create } from '../tools/parts';

export function currentRange(): Range | null {
  const selection = getSelection();
  return selection?.rangeCount ? selection.getRangeAt(0) : null;
}

export function select(range: Range): void {
  const { startContainer, startOffset, endContainer, endOffset } = range;
  getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
}

export function selectContents(node: Node): void {
  getSelection()?.selectAllChildren(node);
}

export function placeCaret(node: Node, offset = 0): void {
  getSelection()?.collapse(node, offset);
}

/** The nearest matching element around the caret, within the block being edited. */
export function aroundCaret(selector: string): HTMLElement | null {
  const node = currentRange()?.startContainer;
  const start = node instanceof Element ? node : node?.parentElement;
  return start?.closest(`[contenteditable] :is(${selector})`) ?? null;
}

/** Moving a node drops the selection in it. This puts it back. */
export function keepingSelection(change: () => void): void {
  const range = currentRange();
  const ends = range && new StaticRange(range);
  change();
  if (!ends?.startContainer.isConnected || !ends.endContainer.isConnected) return;
  const within = (node: Node, offset: number): [Node, number] => [
    node,
    Math.min(offset, node instanceof Text ? node.length : node.childNodes.length),
  ];
  getSelection()?.setBaseAndExtent(
    ...within(ends.startContainer, ends.startOffset),
    ...within(ends.endContainer, ends.endOffset),
  );
}

function copyOf(range: Range): HTMLElement {
  return create('div', {}, range.cloneContents());
}

export function beforeCaret(field: HTMLElement): HTMLElement {
  const range = new Range();
  const caret = currentRange();
  range.selectNodeContents(field);
  if (caret && field.contains(caret.startContainer)) {
    range.setEnd(caret.startContainer, caret.startOffset);
  }
  return copyOf(range);
}

/** Deletes the selection and takes what follows it out of the field. */
export function cutAfterCaret(field: HTMLElement): HTMLElement {
  const caret = currentRange();
  if (!caret || !field.contains(caret.commonAncestorContainer)) return create('div');
  caret.deleteContents();
  const rest = caret.cloneRange();
  rest.setEnd(field, field.childNodes.length);
  return create('div', {}, rest.extractContents());
}

export function isEmpty(node: Element): boolean {
  return node.textContent.trim() === '' && !node.querySelector('img');
}

// A caret's offset counts characters and opening tags, so it can tell two empty items apart
// and still holds after the block is drawn again from its HTML.

export function caretOffset(field: HTMLElement): number {
  if (field instanceof HTMLTextAreaElement) return field.selectionStart;
  const before = beforeCaret(field);
  return before.textContent.length + before.querySelectorAll('*').length;
}

export function setCaretOffset(field: HTMLElement, offset: number): void {
  if (field instanceof HTMLTextAreaElement) {
    field.setSelectionRange(offset, offset);
    return;
  }
  const walker = document.createTreeWalker(field, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  let left = offset;
  if (left === 0 && field.isContentEditable) placeCaret(field);
  while (left > 0 && walker.nextNode()) {
    const node = walker.currentNode;
    const length = node instanceof Text ? node.length : 1;
    if (left <= length) {
      const range = new Range();
      if (node instanceof Text) range.setStart(node, left);
      else if (['BR', 'IMG', 'HR'].includes(node.nodeName)) range.setStartAfter(node);
      else range.setStart(node, 0);
      select(range);
    }
    left -= length;
  }
}

/** Runs one of the browser's own editing commands on the selection. */
export function browserCommand(name: string, value?: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing has replaced it
  document.execCommand(name, false, value);
}
