import { LIMITS } from '@common/limits';
import type { Attachment } from '@common/schemas/content';
import { RichEditor, type RichEditorHandle } from '@web/features/editor/rich-editor';
import {
  AttachmentPicker,
  type AttachmentPickerHandle,
} from '@web/features/uploads/attachment-picker';
import { CheckboxField, TextField } from '@web/ui/fields';
import type { ReactElement, ReactNode, RefObject } from 'react';

export interface PostDraft {
  title: string;
  content: string;
  sectionId: number;
  isQuestion: boolean;
  /** As typed, with commas. */
  tags: string;
  attachments: Attachment[];
}

interface PostFieldsProps {
  draft: PostDraft;
  onChange: (changes: Partial<PostDraft>) => void;
  isSending: boolean;
  onSubmit: () => void;
  editor: RefObject<RichEditorHandle | null>;
  picker: RefObject<AttachmentPickerHandle | null>;
  /** What stands between the title and the text. */
  children: ReactNode;
}

/** The fields that writing and editing a post share. */
export function PostFields({
  draft,
  onChange,
  isSending,
  onSubmit,
  editor,
  picker,
  children,
}: PostFieldsProps): ReactElement {
  return (
    <div className="space-y-4">
      <TextField
        data-autofocus
        label="Title"
        placeholder="Product, symptom and fault code"
        maxLength={LIMITS.titleLength}
        autoComplete="off"
        value={draft.title}
        onChange={(event) => onChange({ title: event.target.value })}
      />
      {children}
      <RichEditor
        ref={editor}
        label="Content"
        initialHtml={draft.content}
        onChange={(content) => onChange({ content })}
        isSending={isSending}
        onSubmit={onSubmit}
      />
      <TextField
        label="Tags"
        hint={`Up to ${LIMITS.tagsPerPost}, separated by commas`}
        placeholder="OPC UA, Modbus, S7-1500"
        autoComplete="off"
        value={draft.tags}
        onChange={(event) => onChange({ tags: event.target.value })}
      />
      <CheckboxField
        label="This is a question"
        hint="You can then mark the reply that solves it."
        checked={draft.isQuestion}
        onChange={(event) => onChange({ isQuestion: event.target.checked })}
      />
      <AttachmentPicker
        ref={picker}
        max={LIMITS.postAttachments}
        value={draft.attachments}
        onChange={(attachments) => onChange({ attachments })}
      />
    </div>
  );
}
