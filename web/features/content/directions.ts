import { directionOf, type Direction } from '@common/direction';
import { element, isBlock, isTag, type HtmlNode } from '@common/html/tree';

/** These blocks are aligned left or right according to the direction of their text. */
const TURNING = ['p', 'h1', 'h2', 'h3', 'blockquote', 'ul', 'ol', 'table'];
/** These keep the alignment of their list or table. Only the text inside them changes direction. */
const ALIGNED = ['li', 'th', 'td'];

const LATIN_RUN = /(?<![\p{L}\p{N}])([@/]?[a-z][\w.:/@#+=&?%~ -]*[\w#+/])(?![\p{L}\p{N}])/iu;
/** In a right-to-left sentence these would jump to the other end of `@anna`, `C#` or `/Tank1/Level`. */
const SIGN_AT_EDGE = /^[@/]|[#+/]$/;

function keepSignsInPlace(text: string): HtmlNode[] {
  return text.split(LATIN_RUN).map((part, at) => {
    const isRun = at % 2 === 1;
    return isRun && SIGN_AT_EDGE.test(part) ? element('span', [part], { dir: 'ltr' }) : part;
  });
}

function proseOf(node: HtmlNode): string {
  if (typeof node === 'string') return node;
  if (isTag(node, 'pre', 'code', 'kbd')) return ' ';
  const text = node.children.map(proseOf).join('');
  return isBlock(node) || node.tag === 'br' ? `${text} ` : text;
}

/** Gives `dir` to each part of a text that runs the other way than what surrounds it. */
export function markDirections(nodes: HtmlNode[], around: Direction = 'ltr'): HtmlNode[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return around === 'rtl' ? keepSignsInPlace(node) : node;
    if (isTag(node, 'pre', 'code', 'kbd', 'a')) return node;
    const dir = (isBlock(node) ? directionOf(proseOf(node)) : undefined) ?? around;
    if (dir !== around && isTag(node, ...TURNING)) {
      return element(node.tag, markDirections(node.children, dir), { ...node.attributes, dir });
    }
    if (dir !== around && isTag(node, ...ALIGNED) && !node.children.some(isBlock)) {
      return { ...node, children: [element('span', markDirections(node.children, dir), { dir })] };
    }
    return { ...node, children: markDirections(node.children, around) };
  });
}
