import { can } from '@common/abilities';
import type { Comment } from '@common/schemas/comments';
import { setSolution } from '@web/data/api/comments';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

interface EditedSolutionNoteProps {
  reply: Comment;
  onOpenHistory: () => void;
}

export function EditedSolutionNote({
  reply,
  onOpenHistory,
}: EditedSolutionNoteProps): ReactElement {
  const user = useUser();
  const mayAccept = useForum(({ posts }) => {
    const post = posts[reply.postId];
    return post !== undefined && can(user, 'post.solve', post);
  });
  const accept = useAction(() => setSolution(reply.id, true), {
    success: 'Solution accepted again',
    failure: 'Failed to mark solution',
  });
  return (
    <div
      role="note"
      className="flex flex-wrap items-center gap-2 rounded-md bg-warning-soft px-3 py-2"
    >
      <p className="mr-auto flex gap-2 text-sm font-medium text-warning">
        <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
        This solution was edited after it was accepted.
      </p>
      {user && (
        <div className="flex flex-wrap gap-2">
          <Button size="sm" onClick={onOpenHistory}>
            See What Changed
          </Button>
          {mayAccept && (
            <Button size="sm" isBusy={accept.isBusy} onClick={() => accept.run()}>
              Accept Again
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
