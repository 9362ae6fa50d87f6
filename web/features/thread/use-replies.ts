import { postRoom } from '@common/live/events';
import { heldRepliesIn, repliesIn, type ReplyRange } from '@web/data/api/comments';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { createReplyWindow, type ReplyWindow } from './reply-window';
import { usePlace } from './use-place';

interface LiveReplies {
  replyWindow: ReplyWindow;
  range: ReplyRange | null;
  ids: number[];
  /** The first reply that was unread when the thread was opened. */
  firstUnreadId: number | undefined;
  error: unknown;
  reload: () => void;
}

/**
 * The replies that were unread when the thread was opened. Null if the reader should start at the
 * post.
 */
function unreadRange(postId: number): ReplyRange | null {
  const {
    readPosition,
    readRanges = [],
    lastReplyPosition = 0,
  } = useForum.getState().posts[postId] ?? {};
  if (typeof readPosition !== 'number' || readPosition >= lastReplyPosition) return null;
  const hasOnlyJumpedIn = readPosition === 0 && readRanges.length > 0;
  return hasOnlyJumpedIn ? null : { after: readPosition, through: lastReplyPosition };
}

/** Keeps a window of replies live, around the reader's place. */
export function useReplies(postId: number): LiveReplies {
  const [replyWindow] = useState(() => createReplyWindow(postId));
  const [unread] = useState(() => unreadRange(postId));
  const open = usePlace(postId, replyWindow, unread ? unread.after + 1 : 0);
  const read = useCallback(
    () => (replyWindow.range.getState() ? replyWindow.refresh() : open()),
    [replyWindow, open],
  );
  const { error, reload } = useLiveRead(read, { room: postRoom(postId) });

  const range = useStore(replyWindow.range);
  const ids = useForum(
    useShallow(({ comments }) =>
      [
        ...(range ? repliesIn(comments, postId, range) : []),
        ...(range?.through === Infinity ? heldRepliesIn(comments, postId) : []),
      ].map(({ id }) => id),
    ),
  );
  const firstUnreadId = useForum(({ comments }) =>
    unread && range && range.after <= unread.after
      ? repliesIn(comments, postId, unread)[0]?.id
      : undefined,
  );

  // When all later replies are deleted, the window has become the thread's end and must take new ones.
  const hasBecomeEnd = useForum(({ posts }) => {
    const last = posts[postId]?.lastReplyPosition ?? Infinity;
    return range !== null && range.through < Infinity && last <= range.through;
  });
  useEffect(() => {
    // If this fails, the button for later replies is still there.
    if (hasBecomeEnd) replyWindow.showLater().catch(() => undefined);
  }, [hasBecomeEnd, replyWindow]);

  return { replyWindow, range, ids, firstUnreadId, error, reload };
}
