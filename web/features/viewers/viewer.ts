/** A file that is being looked at: an attachment, or a file inside one. */
interface OpenFile {
  name: string;
  blob: Blob;
}

/** What every viewer is given. It fills its parent. */
export interface ViewerProps {
  file: OpenFile;
  /** The place to open at, in the viewer's own spelling. Empty for its start. */
  at: string;
  /** The address, within the forum, that opens the file at a place. Null outside a thread. */
  linkTo: ((at: string) => string) | null;
  /** Closes the file and adds blocks to the reply box. Null if the reader cannot reply. */
  quote: ((html: string) => void) | null;
  /** Says that the content is not of its kind, and why. The next viewer that may take it is tried. */
  decline: (reason: string) => void;
}
