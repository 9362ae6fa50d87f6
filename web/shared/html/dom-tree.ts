import { element, type HtmlNode } from '@common/html/tree';

/** The children of a DOM node as plain data, for the rules in common/html. */
export function treeOf(parent: Node): HtmlNode[] {
  return [...parent.childNodes].flatMap((node): HtmlNode[] => {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof Element)) return [];
    const attributes = [...node.attributes].map(({ name, value }) => [name, value] as const);
    return [element(node.localName, treeOf(node), Object.fromEntries(attributes))];
  });
}
