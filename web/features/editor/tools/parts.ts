import type { API, BlockAPI } from '@editorjs/editorjs';
import { purify } from '@web/features/content/purify';

/** What every tool is told about its editor. */
export interface ToolConfig {
  label: string;
  placeholder: string;
}

export interface ToolOptions<Data> {
  /** Editor.js makes blocks of its own with no data. */
  data: Partial<Data>;
  config: ToolConfig;
  api: API;
  block: BlockAPI;
}

/** Gives the caret somewhere to stand beside a mark. It is never saved. */
export const CARET_HOLDER = '\ufeff';

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** Editor.js does not clean what it loads, so everything editable is made here. */
export function createEditable(html: string, label: string): HTMLElement {
  return create(
    'div',
    { contenteditable: 'true', role: 'textbox', 'aria-multiline': 'true', 'aria-label': label },
    purify(html),
  );
}

export function readEditable(editable: HTMLElement): string {
  return editable.innerHTML.replaceAll(CARET_HOLDER, '');
}

/** For blocks that Backspace cannot empty. */
export function createRemoveButton(what: string, { api, block }: ToolOptions<object>): HTMLElement {
  const attributes = { type: 'button', class: 'block-button', 'aria-label': `Remove ${what}` };
  const button = create('button', attributes, 'Remove');
  button.addEventListener('click', () => api.blocks.delete(api.blocks.getBlockIndex(block.id)));
  return button;
}
