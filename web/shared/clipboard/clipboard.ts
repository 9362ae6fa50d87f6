import {
  isBlock,
  isTag,
  serialize,
  textOf,
  type HtmlElement,
  type HtmlNode,
} from '@common/html/tree';

/** What goes on the clipboard, by media type. */
export type Flavours = Record<string, string>;

function listText({ tag, attributes, children }: HtmlElement): string {
  const items = children.map((item, index) => {
    const marker = tag === 'ol' ? `${Number(attributes.start ?? 1) + index}. ` : '- ';
    return marker + plainText([item], '\n').replaceAll('\n', `\n${' '.repeat(marker.length)}`);
  });
  return items.join('\n');
}

function blockText(block: HtmlElement, gap: string): string {
  if (isTag(block, 'ul', 'ol')) return listText(block);
  if (block.tag === 'tr') return block.children.map((cell) => plainText([cell], ' ')).join('\t');
  return plainText(block.children, isTag(block, 'table', 'thead', 'tbody') ? '\n' : gap);
}

/** `gap` stands between two blocks. */
function plainText(nodes: HtmlNode[], gap: string): string {
  const parts = nodes.map((node, index) => {
    if (typeof node === 'string' || !isBlock(node)) return textOf(node);
    return (index > 0 ? gap : '') + blockText(node, gap);
  });
  return parts.join('');
}

/** Cleaned content, both for editors and for programs that take plain text. */
export function clipboardOf(nodes: HtmlNode[]): Flavours {
  return { 'text/plain': plainText(nodes, '\n\n'), 'text/html': serialize(nodes) };
}

export function fillClipboard(event: ClipboardEvent, flavours: Flavours): void {
  event.preventDefault();
  for (const [type, data] of Object.entries(flavours)) event.clipboardData?.setData(type, data);
}
