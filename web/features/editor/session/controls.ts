import type { Command } from 'prosemirror-state';
import type { Action } from '../commands/commands';
import type { Host } from '../tools/block-view';
import type { BlockList } from './block-list';

/** What the keyboard, the mouse and the clipboard may do to an editor. */
export interface Controls extends Host {
  readonly holder: HTMLElement;
  readonly blocks: BlockList;
  /** Whether the selection reaches beyond what a single block's field can select. */
  readonly isWide: boolean;
  /** Runs a command as part of the typing, and says whether it applied. */
  run: (command: Command) => boolean;
  perform: (action: Action) => void;
  addImages: (files: File[]) => void;
  /** Catches up with the browser's selection, which it reports some time after it changed. */
  readSelection: () => void;
  /** Puts the browser's focus and selection where the text's selection is. */
  focus: () => void;
  submit: () => void;
}

/** Keeps an event from the browser and from the blocks. */
export function take(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
