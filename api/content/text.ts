import { cutText } from '@common/cut-text';
import { isBlank, isBlock, isTag, type HtmlNode } from '@common/html/tree';
import { parseHtml } from './parse';

const EXCERPT_LENGTH = 400;

/** The text with a line for each block, leaving out what is inside the `skipped` tags. */
export function readText(nodes: HtmlNode[], skipped: string[] = []): string {
  const parts: string[] = [];

  function endLine(): void {
    if (parts.at(-1)?.endsWith('\n') === false) parts.push('\n');
  }

  function visit(node: HtmlNode): void {
    if (typeof node === 'string') parts.push(node);
    else if (node.tag === 'br') parts.push('\n');
    else if (isTag(node, 'img', ...skipped)) parts.push(' ');
    else {
      if (isBlock(node)) endLine();
      node.children.forEach(visit);
      if (isBlock(node)) endLine();
    }
  }

  nodes.forEach(visit);
  return parts.join('').trim();
}

export function htmlToText(clean: string): string {
  return readText(parseHtml(clean));
}

export function excerptOfHtml(clean: string): string {
  const text = htmlToText(clean).replace(/\s+/g, ' ');
  return text.length > EXCERPT_LENGTH ? `${cutText(text, EXCERPT_LENGTH)}…` : text;
}

/** True when there is neither text nor an image. */
export function isBlankHtml(clean: string): boolean {
  return isBlank(parseHtml(clean));
}
