import type { EditorConfig } from '@editorjs/editorjs';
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

export interface DrawnBlock {
  type: Block['type'];
  /** The element that the block's tool rendered. */
  root: HTMLElement;
}

/** What the tool's `save` gives, but at once: Editor.js only saves asynchronously. */
export function readBlock({ type, root }: DrawnBlock): Block {
  return { type, data: TOOLS[type].read(root) } as Block;
}
