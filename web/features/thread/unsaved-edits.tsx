import { hasStatus } from '@web/data/api-error';
import { loadComment } from '@web/data/api/comments';
import { useForum } from '@web/data/forum-store';
import { KeptDraft } from '@web/features/drafts/kept-draft';
import { useEditedReplyIds } from '@web/features/drafts/use-draft';
import { postPath } from '@web/shared/paths/post-path';
import { Card } from '@web/ui/card';
import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface UnsavedEditsProps {
  memberId: number;
  postId: number;
}

/**
 * Unsaved edits of replies that are not on the page, because they are deleted or outside the loaded
 * range.
 */
export function UnsavedEdits({ memberId, postId }: UnsavedEditsProps): ReactElement[] {
  return useEditedReplyIds(memberId, postId).map((id) => (
    <UnsavedEdit key={id} memberId={memberId} id={id} />
  ));
}

function UnsavedEdit({ memberId, id }: { memberId: number; id: number }): ReactElement | null {
  const reply = useForum(({ comments }) => comments[id]);
  const wasDeleted = useForum(({ deletedComments }) => id in deletedComments);
  const [isFarAway] = useState(!reply);
  const [isMissing, setIsMissing] = useState(false);
  useEffect(() => {
    if (isFarAway) loadComment(id).catch((error: unknown) => setIsMissing(hasStatus(error, 404)));
  }, [id, isFarAway]);

  if (!reply && (wasDeleted || isMissing)) {
    const heading = 'Your edit of a deleted reply';
    return <KeptDraft memberId={memberId} place={`edit-reply:${id}`} heading={heading} />;
  }
  if (!reply || !isFarAway) return null;
  return (
    <Card className="px-4 py-3 text-sm text-muted sm:px-5">
      You have an unsaved edit of{' '}
      <Link to={postPath(reply.postId, id)} className="link">
        {reply.isHeld ? 'a held reply' : `reply #${reply.position}`}
      </Link>
      .
    </Card>
  );
}
