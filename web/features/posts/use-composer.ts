import type { RichEditorHandle } from '@web/features/editor/rich-editor';
import type { AttachmentPickerHandle } from '@web/features/uploads/attachment-picker';
import { useRef, type RefObject } from 'react';

interface Composer {
  editor: RefObject<RichEditorHandle | null>;
  picker: RefObject<AttachmentPickerHandle | null>;
  /** The text as it is now; empty if it is blank. */
  readContent: () => Promise<string>;
  /** Sends the files that still wait, and answers with the paths of all. */
  uploadFiles: () => Promise<string[]>;
}

/** Ties a form to its editor and its attachments. */
export function useComposer(): Composer {
  const editor = useRef<RichEditorHandle>(null);
  const picker = useRef<AttachmentPickerHandle>(null);
  return {
    editor,
    picker,
    readContent: async () => (await editor.current?.getHtml()) ?? '',
    uploadFiles: async () => (await picker.current?.upload()) ?? [],
  };
}
