import { normalize } from '@common/html/normalize';
import { isBlank, serialize, type HtmlNode } from '@common/html/tree';
import { clipboardOf, fillClipboard } from '@web/shared/clipboard/clipboard';
import { treeOf } from '@web/shared/html/dom-tree';

function touchedBy(range: Range, parent: Element, selector: string): HTMLElement[] {
  const all = [...parent.querySelectorAll<HTMLElement>(selector)];
  return all.filter((element) => range.intersectsNode(element));
}

/** The part of a range that lies inside an element which it touches. */
function partIn(range: Range, element: Element): Range {
  const part = range.cloneRange();
  if (!element.contains(part.startContainer)) part.setStart(element, 0);
  if (!element.contains(part.endContainer)) part.setEnd(element, element.childNodes.length);
  return part;
}

/**
 * Skips rungs with nothing selected: a triple click on the line above ends inside the first rung.
 */
function selectedRungs(range: Range, parent: Element): HTMLElement[] {
  const rungs = touchedBy(range, parent, '[data-rung]');
  return rungs.filter((rung) => range.collapsed || partIn(range, rung).toString() !== '');
}

/** The text of a drawn ladder's selected rungs. With all of them, or after a click, its whole text. */
function rungsAsCode(range: Range, drawing: HTMLElement): HTMLElement {
  const rungs = selectedRungs(range, drawing);
  const isWhole =
    range.collapsed || rungs.length === drawing.querySelectorAll('[data-rung]').length;
  const texts = isWhole ? [drawing.dataset.rungs] : rungs.map(({ dataset }) => dataset.rung);
  const code = document.createElement('pre');
  return Object.assign(code, { className: 'language-ladder', textContent: texts.join('\n') });
}

/** Keeps the numbers of a numbered list when the selection starts in the middle of it. */
function keepNumbers(range: Range, list: HTMLOListElement, copy: Element): void {
  const skipped = [...list.children].findIndex((item) => range.intersectsNode(item));
  // A drag often starts at the very end of the item before.
  const empty = [...copy.children].findIndex((item) => !isBlank(treeOf(item)));
  if (skipped + empty > 0) copy.setAttribute('start', String(list.start + skipped + empty));
}

/** What lies in a range inside `root`, in the form in which content is stored. */
function contentOf(range: Range, root: Element): HtmlNode[] {
  // A cloned range lacks its ancestors. They are added, so that part of a code block is still code.
  const whole = document.createDocumentFragment();
  whole.append(range.cloneContents());
  let around: Node | null = range.commonAncestorContainer;
  for (; around && around !== root; around = around.parentNode) {
    if (!(around instanceof Element)) continue;
    const shell = around.cloneNode();
    shell.appendChild(whole);
    whole.append(shell);
  }

  // The copy has the elements that the range touches, in the same order.
  const copies = whole.querySelectorAll('*');
  for (const [index, element] of touchedBy(range, root, '*').entries()) {
    const copy = copies[index];
    if (element.matches('[data-controls]') || getComputedStyle(element).display === 'none') {
      copy?.remove();
    } else if (element.matches('[data-rungs]')) copy?.replaceWith(rungsAsCode(range, element));
    else if (element.dataset.asWritten) copy?.replaceChildren(element.dataset.asWritten);
    else if (copy && element instanceof HTMLOListElement) keepNumbers(range, element, copy);
  }
  return normalize(treeOf(whole));
}

/** What the reader has selected in the rich content inside `container`, as HTML; else ''. */
export function selectedHtml(container: Element): string {
  const selection = getSelection();
  const content = container.querySelector('.rich-text');
  if (!content || !selection || selection.isCollapsed) return '';
  const range = selection.getRangeAt(0);
  if (!range.intersectsNode(content)) return '';
  return serialize(contentOf(partIn(range, content), content));
}

/** Where a browser would copy a drawn ladder as its numbers and labels, copies its rung text. */
export function copyRungsAsText(): void {
  document.addEventListener('copy', (event) => {
    const selection = getSelection();
    if (event.defaultPrevented || !selection?.rangeCount) return;
    if (document.activeElement?.matches('input, textarea, [contenteditable]')) return;
    const range = selection.getRangeAt(0);
    const common = range.commonAncestorContainer;
    // Part of one label or comment, such as a tag's name, is wanted as it is.
    if (common instanceof Text && !range.collapsed) return;
    const around = common instanceof Element ? common : common.parentElement;
    const root =
      around?.closest('[data-rungs]')?.parentElement ?? around?.closest('.rich-text') ?? around;
    if (root && selectedRungs(range, root).length > 0) {
      fillClipboard(event, clipboardOf(contentOf(range, root)));
    }
  });
}
