import { codeElement } from '@common/html/code';
import { normalize } from '@common/html/normalize';
import { element, isBlank, serialize, type HtmlNode } from '@common/html/tree';
import { treeOf } from '@web/features/content/dom-tree';
import type { Block } from './block';

/** Nothing in a template loads or runs, and normalising keeps only what is allowed. */
function parse(html: string): HtmlNode[] {
  const template = document.createElement('template');
  template.innerHTML = html;
  return treeOf(template.content);
}

function toNodes({ type, data }: Block): HtmlNode[] {
  switch (type) {
    case 'text': {
      const content = parse(data.html);
      if (data.tag === null) return content;
      return [element(data.tag, content, { 'data-indent': String(data.indent) })];
    }
    case 'code':
      return [codeElement(data)];
    case 'image':
      return [element('p', [element('img', [], data)])];
    case 'divider':
      return [element('hr')];
    default:
      return [element('div', parse(data.html))];
  }
}

export function blocksToTree(blocks: Block[]): HtmlNode[] {
  return normalize(blocks.flatMap(toNodes));
}

/** The HTML to send; empty when there is nothing to see. */
export function blocksToHtml(blocks: Block[]): string {
  const nodes = blocksToTree(blocks);
  return isBlank(nodes) ? '' : serialize(nodes);
}
