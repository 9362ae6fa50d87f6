import { MARK_TAGS } from './allowed';
import { imageAttributes, linkAttributes, normalizeText } from './attributes';
import { allowedName, isDropped } from './foreign-tags';
import { element, isBlank, isTag, type HtmlNode } from './tree';

function normalizeNode(node: HtmlNode, openMarks: string[]): HtmlNode[] {
  if (typeof node === 'string') return [normalizeText(node)];
  if (isDropped(node)) return [];
  const tag = allowedName(node.tag);
  if (tag === 'br') return [element('br')];
  if (tag === 'img') {
    const attributes = imageAttributes(node.attributes);
    return attributes ? [element('img', [], attributes)] : [];
  }

  const attributes = tag === 'a' ? linkAttributes(node.attributes) : {};
  if (!attributes || !MARK_TAGS.includes(tag) || openMarks.includes(tag)) {
    return normalizeNodes(node.children, openMarks);
  }
  const children = normalizeNodes(node.children, [...openMarks, tag]);
  return children.length > 0 ? [element(tag, children, attributes)] : [];
}

function normalizeNodes(nodes: HtmlNode[], openMarks: string[]): HtmlNode[] {
  const joined: HtmlNode[] = [];
  for (const node of nodes.flatMap((each) => normalizeNode(each, openMarks))) {
    const last = joined.at(-1);
    if (typeof node === 'string' && typeof last === 'string') joined.splice(-1, 1, last + node);
    else if (node !== '') joined.push(node);
  }
  return joined;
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
    // Leading no-break spaces stay: they are how an editor keeps the indentation that was typed.
    const text = index === 0 ? node.replace(/^[ \t\n\f]+/, '') : node;
    return index === run.length - 1 ? text.trimEnd() : text;
  });
}
