import type { Comment } from '@common/schemas/comments';
import type { User } from '@common/schemas/users';
import { Refusal } from '@web/data/api-error';
import { loadComment, updateComment } from '@web/data/api/comments';
import { RichEditor } from '@web/features/editor/rich-editor';
import { useDraft } from '@web/features/editor/use-draft';
import { useAction } from '@web/features/errors/use-action';
import { DiscardDialog } from '@web/features/posts/discard-dialog';
import { EditConflict } from '@web/features/posts/edit-conflict';
import { useComposer } from '@web/features/posts/use-composer';
import { useEditConflict } from '@web/features/posts/use-edit-conflict';
import { Button } from '@web/ui/button';
import { useState, type ReactElement } from 'react';

interface ReplyEditorProps {
  reply: Comment;
  user: User;
  onClose: () => void;
}

export function ReplyEditor({ reply, user, onClose }: ReplyEditorProps): ReactElement {
  // `reply` stays live; the edit is of the version that it began from.
  const [original] = useState({ content: reply.content, baseEditedAt: reply.editedAt });
  const { draft, updateDraft, clearDraft } = useDraft(user.id, `edit-reply:${reply.id}`, original);
  const { editor, readContent } = useComposer();
  const conflict = useEditConflict(draft.baseEditedAt, () => loadComment(reply.id));
  const [isDiscarding, setIsDiscarding] = useState(false);

  function finish(): void {
    clearDraft();
    onClose();
  }

  async function save(): Promise<void> {
    const content = await readContent();
    if (!content) throw new Refusal('Comment content is required');
    await conflict.save((baseEditedAt) => updateComment(reply.id, { content, baseEditedAt }));
    finish();
  }
  const submit = useAction(save, {
    success: 'Comment updated',
    failure: 'Failed to update comment',
  });

  return (
    <div className="space-y-3 pb-2">
      <RichEditor
        ref={editor}
        label="Edit reply"
        autoFocus
        initialHtml={draft.content}
        onChange={(content) => updateDraft({ content })}
        isSending={submit.isBusy}
        onSubmit={submit.run}
      />
      {conflict.theirs && <EditConflict html={conflict.theirs.content} />}
      <div className="flex justify-end gap-2">
        <Button onClick={draft.content === original.content ? finish : () => setIsDiscarding(true)}>
          Cancel
        </Button>
        <Button variant="primary" isBusy={submit.isBusy} onClick={() => submit.run()}>
          Save
        </Button>
      </div>
      {isDiscarding && <DiscardDialog onDiscard={finish} onKeep={() => setIsDiscarding(false)} />}
    </div>
  );
}
