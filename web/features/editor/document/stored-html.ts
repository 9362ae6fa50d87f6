import type { Node } from 'prosemirror-model';
import { isBlank, serialize, type HtmlNode } from '@common/html/tree';
import { cleanTree } from '@web/shared/html/purify';
import { asBlocks, readBlock } from './from-html';
import { isClosed } from './parts';
import { NODES } from './schema';
import { writeBlocks, type AddressOf } from './to-html';

interface Written {
  html: string;
  isBlank: boolean;
}

function describe(nodes: HtmlNode[]): Written {
  return { html: serialize(nodes), isBlank: isBlank(nodes) };
}

/**
 * Converts stored HTML to a document and back. It remembers the HTML of each top-level block, so an
 * unedited block comes back unchanged, and a key press converts only the block that it changed.
 */
export class StoredHtml {
  readonly opened: Node;
  private readonly openedHtml: string;
  private readonly known = new WeakMap<Node, Written>();

  constructor(
    html: string,
    private readonly addressOf: AddressOf,
  ) {
    const tree = cleanTree(html);
    const blocks = asBlocks(tree).map((source) => {
      const block = readBlock(source);
      this.known.set(block, describe([source]));
      return block;
    });
    const last = blocks.at(-1);
    if (!last || isClosed(last)) blocks.push(NODES.paragraph.create());
    this.opened = NODES.doc.create(null, blocks);
    this.openedHtml = isBlank(tree) ? '' : serialize(tree);
  }

  /** The HTML to send; empty when there is nothing to see. */
  write(doc: Node): string {
    if (doc.eq(this.opened)) return this.openedHtml;
    const blocks = doc.children.map((block) => this.known.get(block) ?? this.writeBlock(block));
    return blocks.every((block) => block.isBlank) ? '' : blocks.map(({ html }) => html).join('');
  }

  private writeBlock(block: Node): Written {
    const addresses: (string | undefined)[] = [];
    const nodes = writeBlocks(block, (src) => {
      addresses.push(this.addressOf(src));
      return addresses.at(-1);
    });
    const written = describe(nodes);
    if (!addresses.includes(undefined)) this.known.set(block, written);
    return written;
  }
}
