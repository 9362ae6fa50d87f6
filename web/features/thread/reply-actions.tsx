import { can } from '@common/abilities';
import type { Comment } from '@common/schemas/comments';
import { deleteComment, setCommentLiked, setSolution } from '@web/data/api/comments';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { ResumeEditButton } from '@web/features/drafts/resume-edit-button';
import { LikeButton } from '@web/features/likes/like-button';
import { FlagButton } from '@web/features/moderation/flag-button';
import { DeleteDialog } from '@web/features/posts/delete-dialog';
import { useAction } from '@web/shared/errors/use-action';
import { replyAnchor } from '@web/shared/paths/post-path';
import { Button, IconButton } from '@web/ui/button';
import { CircleCheck, CircleX, Pencil, Reply, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';

function SolutionButton({ reply: { id, isAccepted } }: { reply: Comment }): ReactElement {
  const { run } = useAction(
    () => setSolution(id, !isAccepted),
    isAccepted
      ? { success: 'Solution unmarked successfully', failure: 'Failed to unmark solution' }
      : { success: 'Solution marked successfully', failure: 'Failed to mark solution' },
  );
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={isAccepted ? CircleX : CircleCheck}
      onClick={() => run()}
    >
      {isAccepted ? 'Unmark Solution' : 'Mark as Solution'}
    </Button>
  );
}

interface ReplyActionsProps {
  reply: Comment;
  onAnswer: () => void;
  onEdit: () => void;
}

export function ReplyActions({ reply, onAnswer, onEdit }: ReplyActionsProps): ReactElement {
  const user = useUser();
  const [isDeleting, setIsDeleting] = useState(false);
  const [mayAnswer, mayChoose, isInHeldThread] = useForum(
    useShallow(({ posts }) => {
      const post = posts[reply.postId];
      return post
        ? [can(user, 'comment.create', post), can(user, 'post.solve', post), post.isHeld]
        : [false, false, false];
    }),
  );

  async function remove(isPermanent: boolean): Promise<void> {
    const article = document.getElementById(replyAnchor(reply.id));
    const neighbour = article?.previousElementSibling ?? article?.nextElementSibling;
    await deleteComment(reply, isPermanent);
    // The deleted reply's button is gone, so the focus moves to a neighbouring reply.
    if (neighbour instanceof HTMLElement)
      requestAnimationFrame(() => neighbour.focus({ preventScroll: true }));
  }

  if (isInHeldThread) return <div className="h-2" />;
  const { isHeld } = reply;
  return (
    <div className="-mx-2.5 flex flex-wrap items-center">
      {!isHeld && <LikeButton record={reply} send={setCommentLiked} />}
      {!isHeld && mayAnswer && (
        <Button variant="ghost" size="sm" icon={Reply} onClick={onAnswer}>
          Reply
        </Button>
      )}
      {!isHeld && mayChoose && <SolutionButton reply={reply} />}
      <div className="ml-auto flex">
        <FlagButton kind="comment" record={reply} />
        {user && can(user, 'comment.edit', reply) && (
          <>
            <ResumeEditButton
              memberId={user.id}
              place={`edit-reply:${reply.id}`}
              onClick={onEdit}
            />
            <IconButton icon={Pencil} label="Edit reply" size="sm" onClick={onEdit} />
          </>
        )}
        {can(user, 'comment.delete', reply) && (
          <IconButton
            icon={Trash2}
            label="Delete reply"
            size="sm"
            onClick={() => setIsDeleting(true)}
          />
        )}
      </div>
      {isDeleting && (
        <DeleteDialog kind="reply" remove={remove} onClose={() => setIsDeleting(false)} />
      )}
    </div>
  );
}
