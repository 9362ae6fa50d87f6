import { can } from '@common/abilities';
import type { Post } from '@common/schemas/posts';
import type { User } from '@common/schemas/users';
import { isUntouched, UNTOUCHED_TEMPLATE } from '@common/templates';
import { Refusal } from '@web/data/api-error';
import { createPost, updatePost } from '@web/data/api/posts';
import { useSections } from '@web/data/api/use-sections';
import { useSite } from '@web/data/site';
import { createOnce } from '@web/features/drafts/create-once';
import { useClosing } from '@web/features/drafts/use-closing';
import { useComposer } from '@web/features/drafts/use-composer';
import type { RichEditorHandle } from '@web/features/editor/rich-editor';
import { PageLink } from '@web/features/marketing/policy-links';
import { SimilarThreads } from '@web/features/search/similar-threads';
import { findSection, sectionAt } from '@web/features/sections/section-tree';
import { postPath } from '@web/shared/paths/post-path';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { useRef, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { inputOf, matchesDraft, type PostDraft } from './post-draft';
import { PostFields } from './post-fields';
import { SectionPicker } from './section-picker';
import { TemplateOffer } from './template-offer';
import { useTemplate } from './use-template';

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
  const hasGuidelines = useSite().pages.includes('guidelines');
  const editor = useRef<RichEditorHandle>(null);
  const namedId = Number(new URLSearchParams(search).get('sectionId')) || 0;
  const viewedSectionId = sections && !findSection(sections, namedId) ? 0 : namedId;

  function judgeSection({ sectionId }: PostDraft): { isChosen: boolean; isForbidden: boolean } {
    const place = findSection(sections, sectionId);
    return {
      isChosen: Boolean(place?.main.subsections.length ? place.sub : place?.main),
      isForbidden: place !== null && !can(user, 'post.create', sectionAt(place)),
    };
  }

  const composer = useComposer(editor, {
    memberId: user.id,
    place: 'new-post',
    empty: { ...BLANK, sectionId: viewedSectionId },
    check(fields) {
      const { isChosen, isForbidden } = judgeSection(fields);
      if (isForbidden) throw new Refusal(ADMINS_ONLY, 'Access Denied');
      if (!fields.title.trim() || !fields.content || !isChosen) {
        throw new Refusal(INCOMPLETE, 'Validation Error');
      }
      if (isUntouched(fields.content, template)) {
        throw new Refusal(UNTOUCHED_TEMPLATE, 'Validation Error');
      }
      return true;
    },
    send: (fields, draft, stopped) =>
      createOnce<Post>(draft, stopped, {
        create: (key) => createPost(inputOf(fields), key, stopped),
        isCurrent: (post) => matchesDraft(post, fields),
        amend: (post) => updatePost(post.id, inputOf(fields)),
      }),
    onSent(post) {
      onClose();
      // Only the plain feed shows a new post at once, and not one that is held.
      if (pathname !== '/home' || search || post.isHeld) void navigate(postPath(post.id));
      else window.scrollTo(0, 0);
    },
    success: 'Post created',
    failure: 'Failed to create post',
  });
  const { fields, change, isSending, start } = composer;
  const { isForbidden } = judgeSection(fields);
  const chosen = findSection(sections, fields.sectionId);
  const { template, append } = useTemplate(chosen ? fields.sectionId : undefined, editor, composer);
  const { askToClose, question } = useClosing(composer, {
    title: 'Discard this post?',
    hasWriting: Boolean(fields.title.trim() || fields.content || fields.attachments.length),
    onClose,
  });

  return (
    <Dialog title="Create New Post" size="lg" onClose={askToClose}>
      <PostFields
        composer={composer}
        editor={editor}
        belowText={append && <TemplateOffer isLocked={isSending} onAccept={append} />}
      >
        <SimilarThreads title={fields.title} />
        <SectionPicker
          sections={sections}
          value={fields.sectionId}
          error={isForbidden ? ADMINS_ONLY : null}
          onChange={(sectionId) => change({ sectionId })}
        />
      </PostFields>
      <DialogActions>
        {hasGuidelines && (
          <p className="mr-auto self-center text-sm">
            <PageLink name="guidelines" />
          </p>
        )}
        <Button onClick={askToClose}>Cancel</Button>
        <Button variant="primary" disabled={isForbidden} isBusy={isSending} onClick={start}>
          {isForbidden ? 'Admin Access Required' : 'Create Post'}
        </Button>
      </DialogActions>
      {question}
    </Dialog>
  );
}
