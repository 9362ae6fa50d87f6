import type { BlockTool } from '@editorjs/editorjs';
import { purify } from '@web/features/content/purify';
import type { TextData, TextTag } from '../blocks/block';
import { createEditable, readEditable, type ToolOptions } from './parts';

export function readText(root: HTMLElement): TextData {
  const { tag = null, indent = 0 } = root.dataset;
  return { tag: tag as TextTag | null, indent: Number(indent), html: readEditable(root) };
}

/** Paragraphs and headings are one tool, so that changing between them leaves the caret alone. */
export class TextTool implements BlockTool {
  private readonly root: HTMLElement;

  constructor({ data: { tag = 'p', indent = 0, html = '' }, config }: ToolOptions<TextData>) {
    this.root = createEditable(html, config.label);
    this.root.classList.add('text-block');
    this.root.setAttribute('aria-placeholder', config.placeholder);
    if (tag) this.root.dataset.tag = tag;
    this.root.dataset.indent = String(indent);
  }

  render(): HTMLElement {
    return this.root;
  }

  save(): TextData {
    return readText(this.root);
  }

  merge({ html }: TextData): void {
    this.root.append(purify(html));
    this.root.normalize();
  }
}
