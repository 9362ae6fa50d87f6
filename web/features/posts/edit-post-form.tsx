import type { Post } from '@common/schemas/posts';
import type { User } from '@common/schemas/users';
import { Refusal } from '@web/data/api-error';
import { loadPost, updatePost } from '@web/data/api/posts';
import { useClosing } from '@web/features/drafts/use-closing';
import { useComposer } from '@web/features/drafts/use-composer';
import { editedFiles, isSameWriting } from '@web/features/drafts/writing';
import type { RichEditorHandle } from '@web/features/editor/rich-editor';
import { useConfirmation } from '@web/shared/forms/use-confirmation';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { useRef, type ReactElement } from 'react';
import { EditConflict } from './edit-conflict';
import { HideVersionsField } from './hide-versions-field';
import { MoveSelect } from './move-select';
import { draftOf, inputOf, matchesDraft, type PostDraft } from './post-draft';
import { PostFields } from './post-fields';
import { useEditConflict } from './use-edit-conflict';
import { wideningQuestion } from './widening';

const INCOMPLETE = {
  feed: 'Title and content are required',
  thread: 'Title, content, and section are required',
};

/** A kept draft remembers which version it began from. */
type EditDraft = PostDraft & { baseEditedAt: string | null; hideRevisions: boolean };

interface EditPostFormProps {
  post: Post;
  user: User;
  place: keyof typeof INCOMPLETE;
  onClose: () => void;
}

export function EditPostForm({ post, user, place, onClose }: EditPostFormProps): ReactElement {
  const original: EditDraft = {
    ...draftOf(post),
    baseEditedAt: post.editedAt,
    hideRevisions: false,
  };
  const editor = useRef<RichEditorHandle>(null);
  const conflict = useEditConflict(() => loadPost(post.id));
  const confirmation = useConfirmation();

  const composer = useComposer(editor, {
    memberId: user.id,
    place: `edit-post:${post.id}`,
    empty: original,
    check({ title, content, sectionId }) {
      if (!title.trim() || !content) throw new Refusal(INCOMPLETE[place]);
      const widening = wideningQuestion(post.id, sectionId);
      return widening ? confirmation.ask(widening) : true;
    },
    send: (fields, _draft, stopped) =>
      conflict.save(stopped, {
        baseEditedAt: fields.baseEditedAt,
        hideRevisions: fields.hideRevisions,
        send(baseEditedAt) {
          const { hideRevisions } = fields;
          const attachments = editedFiles(fields, baseEditedAt, post);
          return updatePost(post.id, {
            ...inputOf(fields),
            attachments,
            baseEditedAt,
            hideRevisions,
          });
        },
        isResult: (stored) => matchesDraft(stored, fields),
      }),
    onSent: onClose,
    onGone: onClose,
    success: 'Post updated successfully',
    failure: 'Failed to update post',
  });
  const { fields, change, isSending, start } = composer;
  const hasWriting = !isSameWriting(fields, original);
  const { askToClose, question } = useClosing(composer, { hasWriting, onClose });

  return (
    <Dialog title="Edit Post" size="lg" onClose={askToClose}>
      <PostFields composer={composer} editor={editor}>
        <MoveSelect
          post={post}
          user={user}
          value={fields.sectionId}
          onChange={(sectionId) => change({ sectionId })}
        />
      </PostFields>
      <div className="mt-4">
        <HideVersionsField composer={composer} />
      </div>
      {conflict.theirs && (
        <div className="mt-4">
          <EditConflict title={conflict.theirs.title} html={conflict.theirs.content} />
        </div>
      )}
      <DialogActions>
        <Button onClick={askToClose}>Cancel</Button>
        <Button variant="primary" isBusy={isSending} onClick={start}>
          Save
        </Button>
      </DialogActions>
      {question}
      {confirmation.dialog}
    </Dialog>
  );
}
