import type { Action } from '../commands/commands';
import type { BlockList } from './block-list';

/** What the keyboard and the clipboard may do to an editor. */
export interface Controls {
  holder: HTMLElement;
  list: BlockList;
  /** Makes a change at the caret, as one step for undo. */
  change: (apply: (list: BlockList) => void) => void;
  endStep: () => void;
  perform: (action: Action) => void;
  addImages: (files: File[]) => void;
  /** Uploads the pictures that were pasted as part of the text. */
  uploadInlineImages: () => void;
  submit: () => void;
}
