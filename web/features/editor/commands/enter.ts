import { BLOCK_TAGS } from '@common/html/allowed';
import { paragraph } from '../blocks/block';
import { fenceLanguage } from '../paste/plain-text';
import type { BlockList, Place } from '../session/block-list';
import {
  aroundCaret,
  beforeCaret,
  browserCommand,
  cutAfterCaret,
  isEmpty,
  keepingSelection,
} from '../session/caret';
import { create, readEditable } from '../tools/parts';
import { readText } from '../tools/text-tool';
import { replaceInCode, shiftItem } from './indent';
import { insertAndGoOn } from './insert';

const CLOSING_FENCE = /\n[ \t]*```$/;

function enterInText(list: BlockList, { index, field }: Place): void {
  const language = field.querySelector('br, img') ? null : fenceLanguage(field.textContent.trim());
  if (language !== null) {
    list.splice(index, 1, [{ type: 'code', data: { code: '', language } }]);
    list.focus(index, 'start');
    return;
  }
  if (isEmpty(beforeCaret(field)) && !isEmpty(field) && getSelection()?.isCollapsed) {
    list.splice(index, 0, [paragraph()]);
    list.focus(index + 1, 'start');
    return;
  }
  const rest = cutAfterCaret(field);
  const html = isEmpty(rest) ? '' : readEditable(rest);
  field.dataset.tag ??= 'p';
  list.splice(index + 1, 0, [{ type: 'text', data: { ...readText(field), tag: 'p', html } }]);
  list.focus(index + 1, 'start');
}

function enterInCode(list: BlockList, field: HTMLTextAreaElement): void {
  const before = field.value.slice(0, field.selectionStart);
  const fence = before === field.value ? CLOSING_FENCE.exec(before) : null;
  if (fence) {
    replaceInCode(field, '', fence.index, before.length);
    insertAndGoOn(list, [paragraph()]);
    return;
  }
  const line = before.slice(before.lastIndexOf('\n') + 1);
  replaceInCode(field, `\n${/^[ \t]*/.exec(line)?.[0] ?? ''}`);
}

/** Without a paragraph to split, the browser would split the quote itself in two. */
function wrapOpeningText(quote: HTMLElement): void {
  const nodes = [...quote.childNodes];
  const end = nodes.findIndex((node) => BLOCK_TAGS.includes(node.nodeName.toLowerCase()));
  keepingSelection(() =>
    quote.prepend(create('p', {}, ...nodes.slice(0, end < 0 ? undefined : end))),
  );
}

function enterInNested(list: BlockList): void {
  const line = aroundCaret('li, p, div, h1, h2, h3, pre, td, th, blockquote');
  if (aroundCaret('td, th, pre')) browserCommand('insertLineBreak');
  else if (!line || isEmpty(line)) {
    if (!shiftItem(-1)) insertAndGoOn(list, [paragraph()]);
  } else {
    if (line.matches('blockquote')) wrapOpeningText(line);
    browserCommand('insertParagraph');
  }
}

export function pressEnter(list: BlockList, withShift: boolean): void {
  const place = list.current();
  const { type, field } = place;
  if (field instanceof HTMLTextAreaElement) enterInCode(list, field);
  else if (!field.isContentEditable) insertAndGoOn(list, [paragraph()]);
  else if (withShift) browserCommand('insertLineBreak');
  else if (type === 'text') enterInText(list, place);
  else enterInNested(list);
}
