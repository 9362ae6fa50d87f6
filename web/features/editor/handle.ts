export interface RichEditorHandle {
  /** The HTML at this moment, once pasted images have uploaded. Empty when there is nothing. */
  getHtml: () => Promise<string>;
  /** Starts again from this HTML, with nothing to undo. Does not call `onChange`. */
  reset: (html?: string) => void;
  focus: () => void;
  insertQuote: (html: string, username?: string) => void;
}
