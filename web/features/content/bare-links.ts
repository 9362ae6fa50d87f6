import { inlineAttributes } from '@common/html/attributes';
import { element, isTag, type HtmlNode } from '@common/html/tree';

// It does not end in a sentence's punctuation, nor in a bracket that it did not open.
const ADDRESS =
  /\b(https?:\/\/(?:[^\s<>"()]|\([^\s<>"()]*\))*(?:[^\s<>"().,;:!?'\]]|\([^\s<>"()]*\)))/i;

/** Makes links of the web addresses in prose. They are stored as typed. */
export function linkBareAddresses(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.flatMap((node): HtmlNode[] => {
    if (isTag(node, 'a', 'code', 'pre')) return [node];
    if (typeof node !== 'string') return [{ ...node, children: linkBareAddresses(node.children) }];
    return node.split(ADDRESS).map((part, index) => {
      const attributes = index % 2 === 1 && inlineAttributes('a', { href: part });
      return attributes ? element('a', [part], attributes) : part;
    });
  });
}
