import { BLOCK_TAGS, VOID_TAGS } from './allowed';

// HTML as plain data, so that the server and the browser can run the same rules on it.

export interface HtmlElement {
  tag: string;
  attributes: Record<string, string>;
  children: HtmlNode[];
}

export type HtmlNode = HtmlElement | string;

export function element(
  tag: string,
  children: HtmlNode[] = [],
  attributes: Record<string, string> = {},
): HtmlElement {
  return { tag, attributes, children };
}

export function isTag(node: HtmlNode | undefined, ...tags: string[]): boolean {
  return typeof node === 'object' && tags.includes(node.tag);
}

export function isBlock(node: HtmlNode): boolean {
  return typeof node !== 'string' && BLOCK_TAGS.includes(node.tag);
}

/** Every element with this tag, in reading order. */
export function findAll(nodes: HtmlNode[], tag: string): HtmlElement[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    return node.tag === tag ? [node] : findAll(node.children, tag);
  });
}

/** The text, with a line break for each `<br>` and nothing for other markup. */
export function textOf(node: HtmlNode): string {
  if (typeof node === 'string') return node;
  return node.tag === 'br' ? '\n' : node.children.map(textOf).join('');
}

/** True when there is nothing to see: no image and no character but white space. */
export function isBlank(nodes: HtmlNode[]): boolean {
  return nodes.every((node) =>
    typeof node === 'string'
      ? !/[^\s\u200b]/.test(node)
      : node.tag !== 'img' && isBlank(node.children),
  );
}

export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function serializeNode(node: HtmlNode): string {
  if (typeof node === 'string') return escapeText(node);
  const attributes = Object.entries(node.attributes)
    .map(([name, value]) => ` ${name}="${escapeText(value).replaceAll('"', '&quot;')}"`)
    .join('');
  const start = `<${node.tag}${attributes}>`;
  return VOID_TAGS.includes(node.tag) ? start : `${start}${serialize(node.children)}</${node.tag}>`;
}

export function serialize(nodes: HtmlNode[]): string {
  return nodes.map(serializeNode).join('');
}
