import { imageAddress } from '@common/html/addresses';
import { normalizeText } from '@common/html/attributes';
import { codeElement, readCode } from '@common/html/code';
import { normalize } from '@common/html/normalize';
import { findAll, isBlank, type HtmlNode } from '@common/html/tree';
import { codeBlock, looksLikeCode, readFenced, readPlainText } from './plain-text';
import { readRichText } from './rich-text';

const STRUCTURE = ['table', 'ul', 'ol', 'h1', 'h2', 'h3', 'blockquote', 'pre', 'img'];
const MARKS = ['a', 'strong', 'em', 'u', 's', 'code', 'sub', 'sup'];

interface Pasted {
  nodes: HtmlNode[];
  /** Word refers to its pictures by paths on the writer's disk, which a page cannot read. */
  hasLostImages: boolean;
}

function holds(nodes: HtmlNode[], tags: string[]): boolean {
  return tags.some((tag) => findAll(nodes, tag).length > 0);
}

/** Code editors copy coloured lines in a monospace face, with the white space kept. */
function isFromCodeEditor(html: string): boolean {
  return /<div[^>]{0,500}monospace[^>]{0,500}white-space:\s*pre;/.test(html.slice(0, 2_000));
}

function chooseReading(rich: HtmlNode[], html: string, text: string): HtmlNode[] {
  const cells = findAll(rich, 'td');
  if (rich.length === 1 && cells.length === 1) return cells.flatMap((cell) => cell.children);
  const [only] = rich.length === 1 ? rich : [];
  // Visual Studio's <pre> has no-break spaces where the text has tabs.
  if (typeof only === 'object' && only.tag === 'pre' && text.trim().includes('\n')) {
    return [codeElement({ ...readCode(only), code: text })];
  }
  if (holds(rich, STRUCTURE)) return rich;

  const fenced = readFenced(text);
  if (fenced) return fenced;
  if (looksLikeCode(text) || (isFromCodeEditor(html) && text.trim().includes('\n'))) {
    return [codeBlock(text)];
  }
  const isFormatted = holds(rich, MARKS) || rich.length > 1;
  return isFormatted || isBlank([text]) ? rich : readPlainText(text);
}

/** What a clipboard's HTML and plain text should become in a post. Either may be empty. */
export function readClipboard(html: string, text: string): Pasted {
  const rich = html ? readRichText(html) : [];
  return {
    nodes: normalize(chooseReading(normalize(rich), html, normalizeText(text))),
    hasLostImages: findAll(rich, 'img').some(
      ({ attributes }) => !imageAddress(attributes.src ?? ''),
    ),
  };
}
