import { Fragment, Slice, type Node } from 'prosemirror-model';
import { NodeSelection, type Command } from 'prosemirror-state';
import { handlePaste as pasteCells, isInTable } from 'prosemirror-tables';
import { isWebAddress } from '@common/html/addresses';
import { normalizeText } from '@common/html/attributes';
import { normalize } from '@common/html/normalize';
import { findAll, type HtmlNode } from '@common/html/tree';
import { toastError } from '@web/ui/toast';
import { isInCode } from '../commands/code';
import { insertPasted, writeOnAt } from '../commands/insert';
import { linkAtCaret, setLink } from '../commands/links';
import { readBlocks } from '../document/from-html';
import { MARKS, NODES, schema } from '../document/schema';
import { tableOf } from '../paste/plain-text';
import { readClipboard } from '../paste/read-clipboard';
import type { Pictures } from '../tools/pictures';
import { ProseTool } from '../tools/prose-tool';
import type { Controls } from './controls';
import { ownCopy } from './copy';

function decode(base64: string): Uint8Array<ArrayBuffer> | null {
  try {
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  } catch {
    return null;
  }
}

/** Google Docs puts whole pictures into the text it copies, far past the length of a post. */
export function uploadInlineImages(nodes: HtmlNode[], pictures: Pick<Pictures, 'add'>): void {
  for (const { attributes } of findAll(nodes, 'img')) {
    const [, type, extension, base64] =
      /^data:(image\/(\w+));base64,(.*)$/.exec(attributes.src ?? '') ?? [];
    const bytes = base64 && decode(base64);
    if (!extension || !bytes) continue;
    attributes.src = pictures.add(new File([bytes], `image.${extension}`, { type }));
  }
}

/** Words from within a line keep the spaces around them, which cleaning their HTML has trimmed. */
function asWords(line: Node, text: string): Slice {
  const spaces = [/^ */, /(?<! ) *$/].map((edge) => edge.exec(text)?.[0] ?? '');
  const [before, after] = spaces.map((space) => Fragment.from(space ? schema.text(space) : null));
  return new Slice(
    (before ?? Fragment.empty).append(line.content).append(after ?? Fragment.empty),
    0,
    0,
  );
}

function readPasted(html: string, text: string, controls: Controls): Slice | Node[] {
  const isCells = isInTable(controls.state) && text.includes('\t') && !/<table/i.test(html);
  if (isCells) return readBlocks(normalize([tableOf(text)]));
  const { nodes, hasLostImages } = readClipboard(html, text);
  if (hasLostImages) {
    toastError('Copy and paste each picture by itself.', { title: 'Some pictures were left out' });
  }
  uploadInlineImages(nodes, controls.pictures);
  const blocks = readBlocks(nodes);
  const [line = NODES.paragraph.create()] = blocks;
  if (blocks.length > 1 || line.type !== NODES.paragraph) return blocks;
  return asWords(line, blocks.length === 0 ? text.slice(0, 1) : text);
}

/** Cells that are pasted into a table fill its cells, and it grows to hold them. */
function fillCells(pasted: Slice | Node[], event: Event, { blocks }: Controls): boolean {
  const view = blocks.focused()?.view;
  const slice = pasted instanceof Slice ? pasted : new Slice(Fragment.from(pasted), 0, 0);
  return view instanceof ProseTool && pasteCells(view.view, event as ClipboardEvent, slice);
}

function pasting(event: Event, html: string, text: string, controls: Controls): Command {
  return (state, dispatch) => {
    const { selection, storedMarks, tr } = state;
    const isInInlineCode = MARKS.inlineCode.isInSet(storedMarks ?? selection.$from.marks());
    if (text && (isInCode(state) || (isInInlineCode && !text.includes('\n')))) {
      dispatch?.(tr.insertText(text).scrollIntoView());
      return true;
    }
    const own = ownCopy(html, controls);
    const isAddress =
      isWebAddress(text) && !/\s/.test(text) && selection.$from.parent.inlineContent;
    if (!own && isAddress && !linkAtCaret(state)) return setLink(text)(state, dispatch);

    const pasted = own ?? readPasted(html, text, controls);
    if (fillCells(pasted, event, controls)) return true;
    // Moving the caret past a picture selects it, so a paste goes after the picture and does not
    // replace it.
    if (selection instanceof NodeSelection && selection.node.type === NODES.picture) {
      writeOnAt(tr, selection.to);
    }
    const { firstChild, childCount } = pasted instanceof Slice ? pasted.content : Fragment.empty;
    if (childCount === 1 && firstChild?.isText && firstChild.marks.length === 0) {
      tr.insertText(firstChild.textContent);
    } else if (pasted instanceof Slice) tr.replaceSelection(pasted);
    else insertPasted(tr, pasted);
    dispatch?.(tr.scrollIntoView());
    return true;
  };
}

/** The pasted files, without the picture of the copied text that Word and Excel add. */
export function filesIn(data: DataTransfer): File[] {
  return data.getData('text/plain').trim() && data.types.includes('text/html')
    ? []
    : [...data.files];
}

/** Takes what is pasted or dropped. */
export function receive(event: Event, data: DataTransfer, controls: Controls): void {
  const files = filesIn(data);
  const [html, text] = [data.getData('text/html'), normalizeText(data.getData('text/plain'))];
  if (files.length > 0) controls.addImages(files);
  else if (html || text) controls.change(pasting(event, html, text, controls));
}
