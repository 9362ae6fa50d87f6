import type { BlockTool } from '@editorjs/editorjs';
import type { NestedData } from '../blocks/block';
import { createEditable, readEditable, type ToolOptions } from './parts';

export function readNested(root: HTMLElement): NestedData {
  return { html: readEditable(root) };
}

/**
 * Lists, quotes and tables, edited as the HTML that they are. The stock tools keep a line of text
 * for each item or cell, and would lose a code block in a list, a list in a quote or a merged cell.
 */
export class NestedTool implements BlockTool {
  static readonly enableLineBreaks = true;

  private readonly root: HTMLElement;

  constructor({ data, config }: ToolOptions<NestedData>) {
    this.root = createEditable(data.html ?? '', config.label);
  }

  render(): HTMLElement {
    return this.root;
  }

  save(): NestedData {
    return readNested(this.root);
  }
}
