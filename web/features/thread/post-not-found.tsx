import { isPostDeleted } from '@common/live/state';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { KeptDraft } from '@web/features/drafts/kept-draft';
import { useEditedReplyIds } from '@web/features/drafts/use-draft';
import { LinkButton } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { usePageTitle } from '@web/ui/page-title';
import { FileX } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useParams } from 'react-router-dom';

/** The member's unsent drafts for a thread that is deleted or out of sight. */
function KeptDrafts({ memberId, postId }: { memberId: number; postId: number }): ReactElement {
  const edits = useEditedReplyIds(memberId, postId);
  const mayBeLost = useForum((state) => !isPostDeleted(state, postId));
  const drafts: Omit<ComponentProps<typeof KeptDraft>, 'memberId'>[] = [
    { place: `reply:${postId}`, heading: 'Your unsent reply', hides: 'quotes' },
    { place: `edit-post:${postId}`, heading: 'Your unsaved edit of the post' },
    ...edits.map((id) => ({ place: `edit-reply:${id}`, heading: 'Your unsaved edit of a reply' })),
  ];
  return (
    <div className="mx-auto max-w-3xl space-y-4">
      {drafts.map(({ hides = 'all', ...draft }) => (
        <KeptDraft
          key={`${memberId} ${draft.place}`}
          memberId={memberId}
          hides={mayBeLost ? hides : undefined}
          {...draft}
        />
      ))}
    </div>
  );
}

export function PostNotFound(): ReactElement {
  usePageTitle('Post not found');
  const user = useUser();
  const { id } = useParams();
  return (
    <div className="page-width py-16">
      <EmptyState
        icon={FileX}
        title="Post not found"
        titleAs="h1"
        description="The post you're looking for doesn't exist or has been removed."
      >
        <LinkButton to="/home" variant="primary">
          Go to Forum
        </LinkButton>
      </EmptyState>
      {user && <KeptDrafts memberId={user.id} postId={Number(id)} />}
    </div>
  );
}
