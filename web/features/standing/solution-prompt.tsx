import { DAY_MS } from '@common/durations';
import { LIMITS } from '@common/limits';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { CircleHelp } from 'lucide-react';
import { useState, type ReactElement } from 'react';

const WAIT_MS = LIMITS.reminderDays * DAY_MS;

/** For an asker whose question has been open for days: how to say that a reply has solved it. */
export function SolutionPrompt({ postId }: { postId: number }): ReactElement | null {
  const userId = useUser()?.id;
  const [openedAt] = useState(Date.now);
  // The post alone decides, so that the prompt is there from the first paint and moves nothing.
  const isDue = useForum(({ posts }) => {
    const post = posts[postId];
    if (!post || post.authorId !== userId || !post.isQuestion) return false;
    const isOpen = !post.hasAcceptedAnswer && !post.isLocked && !post.isDuplicate && !post.isHeld;
    return isOpen && post.repliesCount > 0 && Date.parse(post.createdAt) <= openedAt - WAIT_MS;
  });
  if (!isDue) return null;
  return (
    <p role="note" className="flex gap-2 rounded-lg border bg-surface px-4 py-3 text-sm sm:px-5">
      <CircleHelp aria-hidden className="mt-0.5 size-4 shrink-0 text-accent" />
      <span className="text-muted">
        <strong className="font-semibold text-ink">Did one of the replies solve it?</strong> Choose
        “Mark as Solution” under that reply, so that the next person with this problem finds it
        first.
      </span>
    </p>
  );
}
