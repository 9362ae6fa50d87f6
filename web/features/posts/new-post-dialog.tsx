import { canPostIn } from '@common/permissions';
import type { User } from '@common/schemas/users';
import { Refusal } from '@web/data/api-error';
import { createPost } from '@web/data/api/posts';
import { useSections } from '@web/data/use-sections';
import { useDraft } from '@web/features/editor/use-draft';
import { useAction } from '@web/features/errors/use-action';
import { SimilarThreads } from '@web/features/search/similar-threads';
import { findSection } from '@web/features/sections/section-tree';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { useState, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { DiscardDialog } from './discard-dialog';
import { PostFields, type PostDraft } from './post-fields';
import { postPath } from './post-path';
import { SectionPicker } from './section-picker';
import { parseTags } from './tags-text';
import { useComposer } from './use-composer';

const BLANK: PostDraft = {
  title: '',
  content: '',
  sectionId: 0,
  isQuestion: false,
  tags: '',
  attachments: [],
};

const INCOMPLETE = 'Please fill in all required fields including section and subsection';
const ADMINS_ONLY = 'Admin access required to post in this section';

interface NewPostDialogProps {
  user: User;
  onClose: () => void;
}

export function NewPostDialog({ user, onClose }: NewPostDialogProps): ReactElement {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const sections = useSections();
  const { editor, picker, readContent, uploadFiles } = useComposer();
  const [isDiscarding, setIsDiscarding] = useState(false);
  const viewedSectionId = Number(new URLSearchParams(search).get('sectionId')) || 0;
  const { draft, updateDraft, clearDraft, sendingKey } = useDraft(user.id, 'new-post', {
    ...BLANK,
    sectionId: viewedSectionId,
  });

  const place = findSection(sections, draft.sectionId);
  const section = place?.main.subsections.length ? place.sub : place?.main;
  const isForbidden = place !== null && !canPostIn(user, place.sub ?? place.main);

  function finish(): void {
    clearDraft();
    onClose();
  }

  async function publish(): Promise<void> {
    const content = await readContent();
    if (isForbidden) throw new Refusal(ADMINS_ONLY, 'Access Denied');
    if (!draft.title.trim() || !content || !section) {
      throw new Refusal(INCOMPLETE, 'Validation Error');
    }
    const body = {
      title: draft.title,
      content,
      sectionId: section.id,
      isQuestion: draft.isQuestion,
      tags: parseTags(draft.tags),
      attachments: await uploadFiles(),
    };
    const post = await createPost(body, sendingKey());
    finish();
    // The plain feed shows the post at once. From anywhere else it would be out of sight.
    if (pathname !== '/home' || search) await navigate(postPath(post.id));
    else window.scrollTo(0, 0);
  }
  const submit = useAction(publish, { success: 'Post created', failure: 'Failed to create post' });

  function askToClose(): void {
    const hasFiles = draft.attachments.length > 0 || picker.current?.hasQueued;
    if (draft.title.trim() || draft.content || hasFiles) setIsDiscarding(true);
    else finish();
  }

  return (
    <Dialog title="Create New Post" size="lg" onClose={askToClose}>
      <PostFields
        draft={draft}
        editor={editor}
        picker={picker}
        onChange={updateDraft}
        isSending={submit.isBusy}
        onSubmit={submit.run}
      >
        <SimilarThreads title={draft.title} />
        <SectionPicker
          sections={sections}
          value={draft.sectionId}
          error={isForbidden ? ADMINS_ONLY : null}
          onChange={(sectionId) => updateDraft({ sectionId })}
        />
      </PostFields>
      <DialogActions>
        <Button onClick={askToClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={isForbidden}
          isBusy={submit.isBusy}
          onClick={() => submit.run()}
        >
          {isForbidden ? 'Admin Access Required' : 'Create Post'}
        </Button>
      </DialogActions>
      {isDiscarding && (
        <DiscardDialog
          title="Discard this post?"
          onDiscard={finish}
          onKeep={() => setIsDiscarding(false)}
        />
      )}
    </Dialog>
  );
}
