import { findReplyId, type ReplyRange } from '@web/data/api/comments';
import { markReadUpTo } from '@web/data/api/read-marks';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { useAction } from '@web/shared/errors/use-action';
import { postPath } from '@web/shared/paths/post-path';
import { Button } from '@web/ui/button';
import { ArrowRight, CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { currentPlace, elementAt } from './place';

/** How far a member has read with no gap. Null for a guest, and once all replies are read. */
function useUnreadAfter(postId: number): number | null {
  const isMember = useUser() !== null;
  return useForum(({ posts }) => {
    const { readPosition, lastReplyPosition = 0, isHeld } = posts[postId] ?? {};
    const after = readPosition ?? 0;
    return isMember && !isHeld && after < lastReplyPosition ? after : null;
  });
}

export function MarkAllRead({ postId }: { postId: number }): ReactElement | null {
  const hasUnread = useUnreadAfter(postId) !== null;
  const { run, isBusy } = useAction(
    async () => {
      await markReadUpTo(postId, useForum.getState().posts[postId]?.lastReplyPosition ?? 0);
      // The button is about to disappear, so the focus moves to the reply on screen.
      const position = Math.max(currentPlace().position, 1);
      elementAt({ position })?.focus({ preventScroll: true });
    },
    { success: 'All replies marked as read', failure: 'Failed to mark replies as read' },
  );
  if (!hasUnread) return null;
  return (
    <Button size="sm" variant="ghost" icon={CheckCheck} isBusy={isBusy} onClick={() => run()}>
      Mark all read
    </Button>
  );
}

interface SkippedRepliesProps {
  postId: number;
  range: ReplyRange;
}

/** Under the replies, for a member who has jumped over unread ones. */
export function SkippedReplies({ postId, range }: SkippedRepliesProps): ReactElement | null {
  const navigate = useNavigate();
  const after = useUnreadAfter(postId);
  const hasReadOn = useForum(({ posts }) => Boolean(posts[postId]?.readRanges?.length));
  const first = useAction(
    async () => navigate(postPath(postId, await findReplyId(postId, { after: after ?? 0 }))),
    { failure: 'Failed to load replies' },
  );
  if (after === null || (!hasReadOn && after >= range.after)) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 border-t px-4 py-2 sm:px-5">
      <p className="flex h-8 items-center gap-2 text-sm text-muted">
        <span className="size-2 rounded-full bg-accent" />
        Unread replies from #{after + 1}
      </p>
      <div className="-mx-2.5 flex flex-wrap">
        <Button
          size="sm"
          variant="ghost"
          icon={ArrowRight}
          isBusy={first.isBusy}
          onClick={() => first.run()}
        >
          First unread
        </Button>
        <MarkAllRead postId={postId} />
      </div>
    </div>
  );
}
