import type { BlockAPI, EditorConfig } from '@editorjs/editorjs';
import type { Block } from '../blocks/block';
import { CodeWithLanguageTool, readCodeBlock } from './code-tool';
import { DividerTool } from './divider-tool';
import { ImageTool, readImage } from './image-tool';
import { NestedTool, readNested } from './nested-tool';
import type { ToolConfig } from './parts';
import { readText, TextTool } from './text-tool';

const TOOLS = {
  text: { tool: TextTool, read: readText },
  list: { tool: NestedTool, read: readNested },
  quote: { tool: NestedTool, read: readNested },
  table: { tool: NestedTool, read: readNested },
  code: { tool: CodeWithLanguageTool, read: readCodeBlock },
  image: { tool: ImageTool, read: readImage },
  divider: { tool: DividerTool, read: () => ({}) },
} satisfies Record<Block['type'], { tool: unknown; read: (root: HTMLElement) => object }>;

export function editorTools({ label, placeholder }: ToolConfig): EditorConfig['tools'] {
  const entries = Object.entries(TOOLS).map(([type, { tool }]) => {
    const config = { label: type === 'text' ? label : `${label}, ${type}`, placeholder };
    return [type, { class: tool, config, toolbox: false, inlineToolbar: false }];
  });
  return Object.fromEntries(entries) as EditorConfig['tools'];
}

/** The element that the block's tool rendered. */
export function rootOf({ holder }: BlockAPI): HTMLElement {
  return holder.querySelector('.ce-block__content > *') ?? holder;
}

/** What the tool's `save` gives, but at once: Editor.js only saves asynchronously. */
export function readBlock(block: BlockAPI): Block {
  const type = block.name as Block['type'];
  return { type, data: TOOLS[type].read(rootOf(block)) } as Block;
}
