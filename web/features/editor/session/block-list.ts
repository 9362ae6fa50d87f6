import type { EditorConfig } from '@editorjs/editorjs';
import { Fragment } from 'prosemirror-model';
import type { EditorState, Selection } from 'prosemirror-state';
import { overlaps, partsOf, type Part } from '../document/parts';
import type { BlockView, Host } from '../tools/block-view';
import { CodeWithLanguageTool } from '../tools/code-tool';
import { PictureTool } from '../tools/picture-tool';
import { ProseTool } from '../tools/prose-tool';
import { openBlocks, type Blocks } from './editor-js';

export interface Block {
  part: Part;
  view: BlockView;
}

const TOOLS = { prose: ProseTool, code: CodeWithLanguageTool, picture: PictureTool };

/** How many blocks in a row, from the first, pass the test with their part. */
function countMatching(
  blocks: Block[],
  parts: Part[],
  matches: (shown: Part, wanted: Part) => boolean,
): number {
  const first = blocks.findIndex(
    ({ part }, index) => !parts[index] || !matches(part, parts[index]),
  );
  return first === -1 ? blocks.length : first;
}

/** Keeps one Editor.js block for each part of the text. */
export class BlockList {
  all: Block[] = [];
  /** Set while the mouse drags out of a block, which keeps the focus until the button is let go. */
  dragged: Block | undefined;

  private constructor(
    private readonly editor: Blocks,
    /** The views that Editor.js has made and that have no part yet. */
    private readonly created: BlockView[],
  ) {
    this.all = this.adopt([{ type: 'prose', from: 0, to: 0, content: Fragment.empty }]);
  }

  static async open(holder: HTMLElement, host: Host): Promise<BlockList> {
    const created: BlockView[] = [];
    function attach(view: BlockView): Host {
      created.push(view);
      return host;
    }
    const tools = Object.entries(TOOLS).map(([type, tool]) => [
      type,
      { class: tool, config: { attach } },
    ]);
    const editor = await openBlocks(
      holder,
      Object.fromEntries(tools) as NonNullable<EditorConfig['tools']>,
      'prose',
    );
    // Editor.js also makes one of each tool as it starts, only to ask it what it takes.
    for (const unused of created.splice(0, created.length - 1)) unused.destroy?.();
    return new BlockList(editor, created);
  }

  destroy(): void {
    this.editor.destroy();
  }

  focused(): Block | undefined {
    return this.all.find(({ view }) => view.field === document.activeElement);
  }

  covered(selection: Selection): Block[] {
    return this.all.filter(({ part }) => overlaps(part, selection));
  }

  /**
   * The block that holds the selection. If it spans several, the prose block nearest to its moving
   * end.
   */
  lead(selection: Selection): Block | undefined {
    const covered = this.covered(selection);
    const prose = covered.filter(({ part }) => part.type === 'prose');
    return this.dragged ?? prose.at(selection.head < selection.anchor ? 0 : -1) ?? covered[0];
  }

  draw(state: EditorState): void {
    this.arrange(partsOf(state.doc));
    const lead = this.lead(state.selection);
    for (const block of this.all) {
      const { part, view } = block;
      const role = block === lead ? 'leads' : overlaps(part, state.selection) ? 'covered' : 'idle';
      view.draw({ part, state, role });
    }
  }

  /** Adds and removes as few blocks as it can, so that the others keep their focus and scroll. */
  private arrange(parts: Part[]): void {
    const isSame = (a: Part, b: Part): boolean => a.content.eq(b.content);
    const isSameType = (a: Part, b: Part): boolean => a.type === b.type;
    const start = countMatching(this.all, parts, isSame);
    const [shown, wanted] = [this.all.slice(start), parts.slice(start)];
    const end = countMatching(shown.toReversed(), wanted.toReversed(), isSame);
    shown.length -= end;
    wanted.length -= end;
    const reused = countMatching(shown, wanted, isSameType);

    const [index, removed, added] = [start + reused, shown.length - reused, wanted.slice(reused)];
    // Adding comes first, since Editor.js does not let its last block go.
    if (added.length > 0)
      this.editor.insert(
        index,
        added.map(({ type }) => type),
      );
    for (let left = removed; left > 0; left--) this.editor.remove(index + added.length);
    this.all.splice(index, removed, ...this.adopt(added));
    this.all.forEach((block, place) => (block.part = parts[place] ?? block.part));
  }

  private adopt(parts: Part[]): Block[] {
    return this.created
      .splice(0)
      .flatMap((view, index) => (parts[index] ? { view, part: parts[index] } : []));
  }
}
