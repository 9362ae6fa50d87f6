import type { Node } from 'prosemirror-model';
import { Selection } from 'prosemirror-state';
import type { Part } from '../document/parts';
import type { Host } from './block-view';

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Element | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function createButton(text: string, label: string, onClick: () => void): HTMLElement {
  const attributes = { type: 'button', class: 'block-button', 'aria-label': label };
  const button = create('button', attributes, text);
  button.addEventListener('click', onClick);
  return button;
}

export function createRemoveButton(what: string, host: Host, part: () => Part): HTMLElement {
  return createButton('Remove', `Remove ${what}`, () =>
    host.change(({ tr }, dispatch) => {
      const { from, to } = part();
      tr.delete(from, to).setSelection(Selection.near(tr.doc.resolve(from)));
      dispatch?.(tr);
      return true;
    }),
  );
}

/** The one node of a code or picture part. */
export function nodeOf({ content }: Part): Node {
  return content.child(0);
}
