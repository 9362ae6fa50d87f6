import { MARK_TAGS } from '@common/html/allowed';
import { isTag, textOf, type HtmlNode } from '@common/html/tree';
import { cleanTree } from '@web/shared/html/purify';

function describe(node: HtmlNode, blocks: string[], marks: string[]): string[] {
  const place = [...blocks, ...marks.toSorted()].join(' ');
  if (typeof node === 'string') return (node.match(/\S/gu) ?? []).map((sign) => `${place} ${sign}`);
  if (node.tag === 'pre') return [`${place} ${JSON.stringify(node)}`];
  if (node.tag === 'br') return [];
  const name = node.tag + JSON.stringify(node.attributes);
  const inner = (around: string[], marked: string[]): string[] =>
    node.children.flatMap((child) => describe(child, around, marked));
  if (isTag(node, ...MARK_TAGS)) return inner(blocks, [...marks, name]);
  if (name === 'p{}') return inner(blocks, marks);
  return [`${place} ${name}`, ...inner([...blocks, name], marks)];
}

function wordsOf(node: HtmlNode): string {
  if (typeof node === 'string' || node.tag === 'br') return textOf(node);
  const text = node.children.map(wordsOf).join('');
  return isTag(node, ...MARK_TAGS) ? text : ` ${text} `;
}

/**
 * What a reader gets from HTML: its words, and each sign with its marks and blocks. The order in
 * which marks nest, the kind of white space and whether an item has a `<p>` are left out.
 */
export function meaningOf(html: string): { words: string; signs: string } {
  const nodes = cleanTree(html);
  return {
    words: nodes.map(wordsOf).join('').replace(/\s+/g, ' ').trim(),
    signs: nodes.flatMap((node) => describe(node, [], [])).join('\n'),
  };
}
