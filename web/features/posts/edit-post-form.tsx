import type { Post } from '@common/schemas/posts';
import type { User } from '@common/schemas/users';
import { Refusal } from '@web/data/api-error';
import { loadPost, updatePost } from '@web/data/api/posts';
import { useDraft } from '@web/features/editor/use-draft';
import { useAction } from '@web/features/errors/use-action';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { useState, type ReactElement } from 'react';
import { DiscardDialog } from './discard-dialog';
import { EditConflict } from './edit-conflict';
import { MoveSelect } from './move-select';
import { PostFields, type PostDraft } from './post-fields';
import { parseTags } from './tags-text';
import { useComposer } from './use-composer';
import { useEditConflict } from './use-edit-conflict';

const INCOMPLETE = {
  feed: 'Title and content are required',
  thread: 'Title, content, and section are required',
};

// A kept draft remembers which version it began from.
function draftOf(post: Post): PostDraft & { baseEditedAt: string | null } {
  const { title, content, sectionId, isQuestion, attachments, editedAt } = post;
  const tags = post.tags.map(({ name }) => name).join(', ');
  return { title, content, sectionId, isQuestion, tags, attachments, baseEditedAt: editedAt };
}

interface EditPostFormProps {
  post: Post;
  user: User;
  place: keyof typeof INCOMPLETE;
  onClose: () => void;
}

export function EditPostForm({ post, user, place, onClose }: EditPostFormProps): ReactElement {
  const original = draftOf(post);
  const { draft, updateDraft, clearDraft } = useDraft(user.id, `edit-post:${post.id}`, original);
  const { editor, picker, readContent, uploadFiles } = useComposer();
  const conflict = useEditConflict(draft.baseEditedAt, () => loadPost(post.id));
  const [isDiscarding, setIsDiscarding] = useState(false);

  function finish(): void {
    clearDraft();
    onClose();
  }

  async function save(): Promise<void> {
    const { title, sectionId, isQuestion } = draft;
    const content = await readContent();
    if (!title.trim() || !content) throw new Refusal(INCOMPLETE[place]);
    const paths = await uploadFiles();
    const hasSameFiles = paths.join() === post.attachments.map(({ url }) => url).join();
    const changes = { title, content, sectionId, isQuestion, tags: parseTags(draft.tags) };
    const attachments = hasSameFiles ? undefined : paths;
    await conflict.save((baseEditedAt) =>
      updatePost(post.id, { ...changes, attachments, baseEditedAt }),
    );
    finish();
  }
  const submit = useAction(save, {
    success: 'Post updated successfully',
    failure: 'Failed to update post',
  });

  function askToClose(): void {
    const isChanged = JSON.stringify(draft) !== JSON.stringify(original);
    if (isChanged || picker.current?.hasQueued) setIsDiscarding(true);
    else finish();
  }

  return (
    <Dialog title="Edit Post" size="lg" onClose={askToClose}>
      <PostFields
        draft={draft}
        editor={editor}
        picker={picker}
        onChange={updateDraft}
        isSending={submit.isBusy}
        onSubmit={submit.run}
      >
        <MoveSelect
          post={post}
          user={user}
          value={draft.sectionId}
          onChange={(sectionId) => updateDraft({ sectionId })}
        />
      </PostFields>
      {conflict.theirs && (
        <div className="mt-4">
          <EditConflict title={conflict.theirs.title} html={conflict.theirs.content} />
        </div>
      )}
      <DialogActions>
        <Button onClick={askToClose}>Cancel</Button>
        <Button variant="primary" isBusy={submit.isBusy} onClick={() => submit.run()}>
          Save
        </Button>
      </DialogActions>
      {isDiscarding && <DiscardDialog onDiscard={finish} onKeep={() => setIsDiscarding(false)} />}
    </Dialog>
  );
}
