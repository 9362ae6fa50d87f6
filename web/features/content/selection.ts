import { normalize } from '@common/html/normalize';
import { serialize } from '@common/html/tree';
import { treeOf } from './dom-tree';

/** What the reader has selected in the rich content inside `container`, as HTML; else ''. */
export function selectedHtml(container: Element): string {
  const selection = getSelection();
  const content = container.querySelector('.rich-text');
  if (!content || !selection || selection.isCollapsed) return '';
  const range = selection.getRangeAt(0).cloneRange();
  if (!range.intersectsNode(content)) return '';
  if (!content.contains(range.startContainer)) range.setStart(content, 0);
  if (!content.contains(range.endContainer)) range.setEnd(content, content.childNodes.length);

  // A range leaves out what surrounds it, without which part of a code block would be prose.
  const copy = document.createDocumentFragment();
  copy.append(range.cloneContents());
  let around: Node | null = range.commonAncestorContainer;
  for (; around && around !== content; around = around.parentNode) {
    if (!(around instanceof Element)) continue;
    const shell = around.cloneNode();
    shell.appendChild(copy);
    copy.append(shell);
  }
  for (const controls of copy.querySelectorAll('[data-controls]')) controls.remove();
  for (const drawing of copy.querySelectorAll<HTMLElement>('[data-rungs]')) {
    const text = document.createElement('pre');
    drawing.replaceWith(
      Object.assign(text, { className: 'language-ladder', textContent: drawing.dataset.rungs }),
    );
  }
  return serialize(normalize(treeOf(copy)));
}
