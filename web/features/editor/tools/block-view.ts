import type { BlockTool } from '@editorjs/editorjs';
import type { Node } from 'prosemirror-model';
import type { Command, EditorState, Selection, Transaction } from 'prosemirror-state';
import type { Part } from '../document/parts';
import type { Pictures } from './pictures';

/** What a block may ask of its editor. Positions are those of the whole text. */
export interface Host {
  readonly label: string;
  readonly placeholder: string;
  readonly state: EditorState;
  readonly pictures: Pictures;
  dispatch: (tr: Transaction) => void;
  /** Takes what the browser did within one block: typing, or a new selection. */
  receive: (tr: Transaction) => void;
  /** Runs a command as one step for undo, and gives the text the focus. */
  change: (command: Command) => void;
  /** Says whether the key was used. */
  pressKey: (event: KeyboardEvent) => boolean;
  typeText: (text: string, from: number, to: number) => void;
}

export interface Drawing {
  part: Part;
  state: EditorState;
  /**
   * The block that `leads` holds the browser's real selection. A browser cannot select in two
   * fields at once, so the other blocks within the selection are `covered`, and highlight their
   * part themselves.
   */
  role: 'leads' | 'covered' | 'idle';
}

/** An Editor.js tool that shows one part of the text. */
export interface BlockView extends BlockTool {
  readonly root: HTMLElement;
  /** The element that takes the keys. */
  readonly field: HTMLElement;
  draw: (drawing: Drawing) => void;
  focus: () => void;
  scrollToCaret: () => void;
  /** This block's own selection, in the whole text. */
  selectionIn: (doc: Node) => Selection;
}

export interface ToolOptions {
  /** A function, because Editor.js makes deep copies of the objects in a tool's settings. */
  config: { attach: (view: BlockView) => Host };
}
