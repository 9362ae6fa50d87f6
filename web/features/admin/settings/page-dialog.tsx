import { isOpenToAll, PAGE_TITLES, type PageName } from '@common/pages';
import { Refusal } from '@web/data/api-error';
import { fetchPageText, writePage, type PageText } from '@web/data/api/pages';
import { useSite } from '@web/data/site';
import { DraftNotices } from '@web/features/drafts/draft-notices';
import { useClosing } from '@web/features/drafts/use-closing';
import { useComposer } from '@web/features/drafts/use-composer';
import { RichEditor, type RichEditorHandle } from '@web/features/editor/rich-editor';
import { builtInHtml } from '@web/features/marketing/built-in-texts';
import { usePageText } from '@web/features/pages/use-page-text';
import { EditConflict } from '@web/features/posts/edit-conflict';
import { useEditConflict } from '@web/features/posts/use-edit-conflict';
import { Awaited } from '@web/shared/errors/load-failure';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { Skeleton } from '@web/ui/skeleton';
import { useRef, useState, type ReactElement } from 'react';
import { draftPlace, PAGE_PURPOSES } from './page-facts';

interface PageDialogProps {
  name: PageName;
  adminId: number;
  onClose: () => void;
}

export function PageDialog(props: PageDialogProps): ReactElement {
  const { name, onClose } = props;
  const { data: page, error, reload } = usePageText(name);
  if (page) return <PageForm {...props} page={page} />;
  return (
    <Dialog title={`Edit ${PAGE_TITLES[name]}`} size="lg" onClose={onClose}>
      <Awaited failure="Failed to load the page" error={error} onRetry={reload}>
        <Skeleton className="h-80" />
      </Awaited>
    </Dialog>
  );
}

function PageForm({
  name,
  adminId,
  page,
  onClose,
}: PageDialogProps & { page: PageText }): ReactElement {
  const site = useSite();
  // `page` stays live; the edit is of the version that it began from.
  const [original] = useState(() => ({
    content: page.content || builtInHtml(name, site),
    attachments: [],
    baseEditedAt: page.editedAt,
  }));
  const editor = useRef<RichEditorHandle>(null);
  const conflict = useEditConflict(() => fetchPageText(name));

  const composer = useComposer(editor, {
    memberId: adminId,
    place: draftPlace(name),
    empty: original,
    check({ content }) {
      if (!content) throw new Refusal('A page cannot be empty');
      return true;
    },
    send: ({ content, baseEditedAt: base }, _draft, stopped) =>
      conflict.save(stopped, {
        baseEditedAt: base,
        hideRevisions: false,
        send: (baseEditedAt) => writePage(name, { content, baseEditedAt }),
        isResult: (stored) => stored.content === content,
      }),
    onSent: onClose,
    onGone: onClose,
    success: 'Page saved',
    failure: 'Failed to save the page',
  });
  const hasWriting = composer.fields.content !== original.content;
  const { askToClose, question } = useClosing(composer, { hasWriting, onClose });
  const openNote = site.isPrivate && isOpenToAll(name) ? ' Guests can read this page too.' : '';

  return (
    <Dialog
      title={`Edit ${PAGE_TITLES[name]}`}
      description={PAGE_PURPOSES[name] + openNote}
      size="lg"
      onClose={askToClose}
    >
      <div className="space-y-4">
        <RichEditor ref={editor} label="Page text" autoFocus {...composer.editorProps} />
        <DraftNotices composer={composer} noun="post" />
        {conflict.theirs && <EditConflict html={conflict.theirs.content} />}
      </div>
      <DialogActions>
        <Button onClick={askToClose}>Cancel</Button>
        <Button variant="primary" isBusy={composer.isSending} onClick={composer.start}>
          Save Page
        </Button>
      </DialogActions>
      {question}
    </Dialog>
  );
}
