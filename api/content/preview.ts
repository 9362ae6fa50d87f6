import { cutText } from '@common/cut-text';
import { codeElement, readCode } from '@common/html/code';
import { previewCode } from '@common/html/code-preview';
import { element, serialize, type HtmlElement, type HtmlNode } from '@common/html/tree';
import { parseHtml } from './parse';

const TEXT_LENGTH = 300;
/** Limits a preview with much markup and little text, such as an empty table or a row of images. */
const MARKUP_LENGTH = 1_500;
const LONGEST_WORD = 30;

interface Budget {
  text: number;
  markup: number;
}

function takeText(text: string, budget: Budget): string {
  const room = budget.text;
  budget.text -= text.length;
  if (text.length <= room) return text;
  const start = cutText(text, room);
  const lastSpace = start.lastIndexOf(' ');
  return `${lastSpace > 0 && room - lastSpace < LONGEST_WORD ? start.slice(0, lastSpace) : start}…`;
}

function takeElement(node: HtmlElement, budget: Budget): HtmlNode[] {
  if (node.tag === 'pre') {
    const { code, language } = readCode(node);
    const start = previewCode(code);
    budget.text -= start.length;
    budget.markup -= serialize([codeElement({ code: '', language })]).length;
    return [codeElement({ code: start, language })];
  }
  const cost = serialize([element(node.tag, [], node.attributes)]).length;
  const isTooLong = Object.keys(node.attributes).length > 0 && cost > budget.markup;
  if (isTooLong && node.tag === 'img') return [];
  if (isTooLong && node.tag === 'a') return take(node.children, budget);
  budget.markup -= cost;
  return [element(node.tag, take(node.children, budget), node.attributes)];
}

function take(nodes: HtmlNode[], budget: Budget): HtmlNode[] {
  const taken: HtmlNode[] = [];
  for (const node of nodes) {
    if (budget.text <= 0 || budget.markup <= 0) break;
    if (typeof node === 'string') taken.push(takeText(node, budget));
    else taken.push(...takeElement(node, budget));
  }
  return taken;
}

/** The start of a body as well-formed HTML, for lists. */
export function previewHtml(clean: string): { html: string; isTruncated: boolean } {
  const html = serialize(take(parseHtml(clean), { text: TEXT_LENGTH, markup: MARKUP_LENGTH }));
  return { html, isTruncated: html !== clean };
}
