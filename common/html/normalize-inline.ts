import { MARK_TAGS } from './allowed';
import { inlineAttributes, normalizeText } from './attributes';
import { allowedName, isDropped } from './foreign-tags';
import { element, isBlank, isTag, type HtmlNode } from './tree';

const STYLES = ['strong', 'em', 'u', 's'];

/** Browsers write a space typed beside a mark as a no-break space. */
const TYPED_SPACE = /^\u00a0(?!\s)|(?<!\s)\u00a0$/g;

/** Adds a node, joining it to the one before if both are text or both have the same style. */
function append(nodes: HtmlNode[], node: HtmlNode): void {
  const last = nodes.at(-1);
  if (typeof node === 'string') {
    if (typeof last === 'string') nodes.splice(-1, 1, last + node);
    else if (node !== '') nodes.push(node);
  } else if (typeof last === 'object' && last.tag === node.tag && STYLES.includes(node.tag)) {
    for (const child of node.children) append(last.children, child);
  } else nodes.push(node);
}

function appendNormalized(run: HtmlNode[], node: HtmlNode, openMarks: string[]): void {
  if (typeof node === 'string') {
    append(run, normalizeText(node));
    return;
  }
  if (isDropped(node)) return;
  const tag = allowedName(node.tag);
  const attributes = inlineAttributes(tag, node.attributes);

  if (attributes && (tag === 'br' || tag === 'img')) run.push(element(tag, [], attributes));
  else if (attributes && MARK_TAGS.includes(tag) && !openMarks.includes(tag)) {
    const children = normalizeNodes(node.children, [...openMarks, tag]);
    if (children.length > 0) append(run, element(tag, children, attributes));
  } else for (const child of node.children) appendNormalized(run, child, openMarks);
}

function normalizeNodes(nodes: HtmlNode[], openMarks: string[]): HtmlNode[] {
  const run: HtmlNode[] = [];
  for (const node of nodes) appendNormalized(run, node, openMarks);
  return run.map((node) => (typeof node === 'string' ? node.replace(TYPED_SPACE, ' ') : node));
}

function isContent(node: HtmlNode): boolean {
  return typeof node === 'string' ? node.trim() !== '' : !isTag(node, 'br');
}

/** One run of text and marks, without space or line breaks around it; empty if it shows nothing. */
export function normalizeInline(nodes: HtmlNode[]): HtmlNode[] {
  const all = normalizeNodes(nodes, []);
  if (isBlank(all)) return [];
  const run = all.slice(all.findIndex(isContent), all.findLastIndex(isContent) + 1);
  return run.map((node, index) => {
    if (typeof node !== 'string') return node;
    // A run of no-break spaces stays: it is how a browser keeps indentation that was typed.
    const text = index === 0 ? node.replace(/^[ \t\n\f]+(?:\u00a0(?!\s))?/, '') : node;
    return index === run.length - 1 ? text.trimEnd() : text;
  });
}
