import { LIMITS } from '@common/limits';
import { DraftNotices } from '@web/features/drafts/draft-notices';
import type { Composer } from '@web/features/drafts/use-composer';
import { RichEditor, type RichEditorHandle } from '@web/features/editor/rich-editor';
import { PrivateNote } from '@web/features/sections/privacy';
import { AttachmentPicker } from '@web/features/uploads/attachment-picker';
import { CheckboxField, TextField } from '@web/ui/fields';
import type { ReactElement, ReactNode, RefObject } from 'react';
import type { PostDraft } from './post-draft';
import { TagsField } from './tags-field';

interface PostFieldsProps {
  composer: Composer<PostDraft>;
  editor: RefObject<RichEditorHandle | null>;
  /** What stands between the title and the text. */
  children: ReactNode;
  belowText?: ReactNode;
}

/** The fields that writing and editing a post share. All are locked while it is being sent. */
export function PostFields({
  composer,
  editor,
  children,
  belowText,
}: PostFieldsProps): ReactElement {
  const { fields: draft, change: onChange, isSending, editorProps, pickerProps } = composer;
  return (
    <div className="space-y-4">
      <TextField
        data-autofocus
        label="Title"
        placeholder="Product, symptom and fault code"
        maxLength={LIMITS.titleLength}
        autoComplete="off"
        disabled={isSending}
        value={draft.title}
        onChange={(event) => onChange({ title: event.target.value })}
      />
      <fieldset disabled={isSending} className="min-w-0 space-y-4">
        {children}
      </fieldset>
      <div role="status" className="-mt-2 empty:hidden">
        <PrivateNote sectionId={draft.sectionId} />
      </div>
      <RichEditor ref={editor} label="Content" {...editorProps} />
      {belowText}
      <TagsField
        label="Tags"
        hint={`Up to ${LIMITS.tagsPerPost}, separated by commas`}
        placeholder="OPC UA, Modbus, S7-1500"
        disabled={isSending}
        value={draft.tags}
        onChange={(tags) => onChange({ tags })}
      />
      <CheckboxField
        label="This is a question"
        hint="You can then mark the reply that solves it."
        disabled={isSending}
        checked={draft.isQuestion}
        onChange={(event) => onChange({ isQuestion: event.target.checked })}
      />
      <AttachmentPicker max={LIMITS.postAttachments} {...pickerProps} />
      <DraftNotices composer={composer} noun="post" />
    </div>
  );
}
