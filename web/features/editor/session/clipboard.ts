import { isWebAddress } from '@common/html/addresses';
import { serialize, textOf, type HtmlNode } from '@common/html/tree';
import { toastError } from '@web/ui/toast';
import { blocksToTree } from '../blocks/to-html';
import { deleteSelectedBlocks, insertTree } from '../commands/insert';
import { setLink } from '../commands/marks';
import { readClipboard } from '../paste/read-clipboard';
import type { BlockList } from './block-list';
import { aroundCaret, browserCommand } from './caret';
import type { Controls } from './controls';

function pasteText(list: BlockList, html: string, text: string): void {
  const isOneLine = text !== '' && !text.includes('\n');
  if (isOneLine && isWebAddress(text) && !/\s/.test(text) && !aroundCaret('a, code, pre')) {
    deleteSelectedBlocks(list);
    setLink(list, text);
    return;
  }
  const { nodes, hasLostImages } = readClipboard(html, text);
  const isPlain = nodes.every(
    (node) =>
      typeof node === 'string' ||
      (node.tag === 'p' && node.children.every((child) => typeof child === 'string')),
  );
  if (aroundCaret('code, pre') || (isOneLine && isPlain)) {
    // Typed rather than inserted, so that the spaces around it stay.
    deleteSelectedBlocks(list);
    text.split(/\r?\n/).forEach((line, index) => {
      if (index > 0) browserCommand('insertLineBreak');
      browserCommand('insertText', line);
    });
  } else insertTree(list, nodes);
  if (hasLostImages) {
    toastError('Copy and paste each picture by itself.', { title: 'Some pictures were left out' });
  }
}

/** Takes what is pasted or dropped. */
export function receive(event: Event, data: DataTransfer | null, controls: Controls): void {
  event.stopPropagation();
  if (!data) return;
  const text = data.getData('text/plain');
  const files = [...data.files];
  const isBlockSelected = controls.list.selected().length > 0;

  // Word and Excel add a picture of what was copied; a file manager adds the file's name.
  if (files.length > 0 && !(text.trim() && data.types.includes('text/html'))) {
    event.preventDefault();
    controls.addImages(files);
  } else if (isBlockSelected || controls.list.current().field.isContentEditable) {
    event.preventDefault();
    controls.change((list) => pasteText(list, data.getData('text/html'), text));
    controls.uploadInlineImages();
  } else controls.endStep();
}

function plainText(node: HtmlNode): string {
  if (typeof node === 'string') return node;
  if (node.tag === 'tr') return node.children.map(textOf).join('\t');
  const hasLines = ['ul', 'ol', 'blockquote', 'table', 'thead', 'tbody'].includes(node.tag);
  return hasLines ? node.children.map(plainText).join('\n') : textOf(node);
}

/** Editor.js's own copy of whole blocks leaves out code, tables and most marks. */
export function copyBlocks(event: ClipboardEvent, { list, change }: Controls): void {
  const blocks = list.read();
  const selected = list.selected().flatMap(({ index }) => blocks[index] ?? []);
  if (selected.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  const nodes = blocksToTree(selected);
  event.clipboardData?.setData('text/html', serialize(nodes));
  event.clipboardData?.setData('text/plain', nodes.map(plainText).join('\n\n'));
  if (event.type === 'cut') change(deleteSelectedBlocks);
}
