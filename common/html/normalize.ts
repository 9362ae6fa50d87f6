import { MAX_INDENT } from './allowed';
import { numbers } from './attributes';
import { codeElement, readCode } from './code';
import { allowedName, isDropped, startsLine } from './foreign-tags';
import { normalizeInline } from './normalize-inline';
import { element, isBlank, isTag, type HtmlElement, type HtmlNode } from './tree';

const MAX_SPAN = 100;
const MAX_LIST_START = 1_000_000;

/** A block, or the text between two blocks. */
type Part = HtmlElement | HtmlNode[];

function holdsBlock(node: HtmlNode): boolean {
  if (typeof node === 'string' || isDropped(node)) return false;
  return startsLine(node.tag) || node.children.some(holdsBlock);
}

function toParts(nodes: HtmlNode[]): Part[] {
  const parts: Part[][] = [];
  let run: HtmlNode[] = [];

  function endRun(): void {
    const text = normalizeInline(run);
    if (text.length > 0) parts.push([text]);
    run = [];
  }

  for (const node of nodes) {
    if (typeof node !== 'string' && holdsBlock(node)) {
      endRun();
      parts.push(normalizeBlock(node));
    } else run.push(node);
  }
  endRun();
  return parts.flat();
}

function toBlock(part: Part): HtmlElement {
  return Array.isArray(part) ? element('p', part) : part;
}

/** The content of an item, a cell or a quote, whose first text needs no paragraph around it. */
function innerContent(nodes: HtmlNode[]): HtmlNode[] {
  return toParts(nodes).flatMap((part, index) => (index === 0 ? part : toBlock(part)));
}

function textBlocks(tag: string, node: HtmlElement): HtmlElement[] {
  const indent = numbers(node.attributes, ['data-indent'], 1, MAX_INDENT);
  return toParts(node.children).map((part) =>
    Array.isArray(part) ? element(tag, part, indent) : part,
  );
}

function list(node: HtmlElement): HtmlElement[] {
  // Browsers and word processors put a nested list beside its item instead of inside it.
  const groups: HtmlNode[][] = [[]];
  for (const child of node.children) {
    if (typeof child !== 'string' && child.tag === 'li') groups.push([...child.children]);
    else groups.at(-1)?.push(child);
  }
  const items = groups
    .map((group) => element('li', innerContent(group)))
    .filter((item) => item.children.length > 0);
  const start = node.tag === 'ol' ? numbers(node.attributes, ['start'], 0, MAX_LIST_START) : {};
  return items.length > 0 ? [element(node.tag, items, start)] : [];
}

function table(node: HtmlElement): HtmlElement[] {
  const head = element('thead');
  const body = element('tbody');
  const strays: HtmlNode[] = [];

  function visit(child: HtmlNode, section: HtmlElement, row?: HtmlElement): void {
    if (typeof child === 'string') strays.push(child);
    else if (row && isTag(child, 'th', 'td')) {
      const spans = numbers(child.attributes, ['colspan', 'rowspan'], 2, MAX_SPAN);
      row.children.push(element(child.tag, innerContent(child.children), spans));
    } else if (child.tag === 'tr') {
      const next = element('tr');
      for (const cell of child.children) visit(cell, section, next);
      if (next.children.length > 0) section.children.push(next);
    } else if (isTag(child, 'thead', 'tbody', 'tfoot')) {
      for (const each of child.children) visit(each, child.tag === 'thead' ? head : body);
    } else strays.push(child);
  }

  for (const child of node.children) visit(child, body);
  const sections = [head, body].filter((section) => section.children.length > 0);
  const before = toParts(strays).map(toBlock);
  return sections.length > 0 ? [...before, element('table', sections)] : before;
}

function normalizeBlock(node: HtmlElement): HtmlElement[] {
  const tag = allowedName(node.tag);
  switch (tag) {
    case 'p':
    case 'h1':
    case 'h2':
    case 'h3':
      return textBlocks(tag, node);
    case 'ul':
    case 'ol':
      return list(node);
    case 'table':
      return table(node);
    case 'hr':
      return [element('hr')];
    case 'pre': {
      const code = readCode(node);
      return isBlank([code.code]) ? [] : [codeElement(code)];
    }
    case 'blockquote': {
      const content = innerContent(node.children);
      return content.length > 0 ? [element(tag, content)] : [];
    }
    default:
      return toParts(node.children).map(toBlock);
  }
}

/**
 * Rebuilds any HTML in the one form that is stored: allowed tags only, nested so that every parser
 * reads them alike. The result is a list of blocks, or one run of text if that is all there is.
 */
export function normalize(nodes: HtmlNode[]): HtmlNode[] {
  const parts = toParts(nodes);
  return parts.length === 1 ? parts.flat() : parts.map(toBlock);
}
