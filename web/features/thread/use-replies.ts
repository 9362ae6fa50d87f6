import { postRoom } from '@common/live/events';
import type { Post } from '@common/schemas/posts';
import { hasStatus } from '@web/data/api-error';
import { loadComment, repliesIn, type ReplyRange } from '@web/data/api/comments';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { reportFailure } from '@web/features/errors/report-failure';
import { replyAnchor, replyIdIn } from '@web/features/posts/post-path';
import { toastError } from '@web/ui/toast';
import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { createReplyWindow, type ReplyWindow } from './reply-window';

interface LiveReplies {
  replyWindow: ReplyWindow;
  range: ReplyRange | null;
  ids: number[];
  /** The first reply that was unread when the thread was opened. */
  firstUnreadId: number | undefined;
  error: unknown;
  reload: () => void;
}

/** A thread that was never opened starts at the question, not at its first reply. */
function firstUnreadPosition({ readPosition, lastReplyPosition }: Post): number | null {
  const hasUnread = typeof readPosition === 'number' && lastReplyPosition > readPosition;
  return hasUnread ? readPosition + 1 : null;
}

async function positionOf(postId: number, replyId: number): Promise<number | null> {
  try {
    const reply = useForum.getState().comments[replyId] ?? (await loadComment(replyId));
    if (reply.postId === postId) return reply.position;
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
  }
  toastError('That reply has been removed.', { title: 'Reply not found' });
  return null;
}

function goToReply(id: number): void {
  const element = document.getElementById(replyAnchor(id));
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
}

/** Keeps a window of replies live. It opens at the reply in the address, else at the first unread. */
export function useReplies(opened: Post): LiveReplies {
  const postId = opened.id;
  const { hash, key } = useLocation();
  const linkedId = replyIdIn(hash);
  const [replyWindow] = useState(() => createReplyWindow(postId));
  const [start] = useState({
    linkedId,
    unread: firstUnreadPosition(opened),
    seen: opened.lastReplyPosition,
  });

  const read = useCallback(async () => {
    if (replyWindow.range.getState()) return replyWindow.refresh();
    const linked = start.linkedId && (await positionOf(postId, start.linkedId));
    return replyWindow.reveal(linked ?? start.unread ?? 1);
  }, [postId, replyWindow, start]);
  const { error, reload } = useLiveRead(read, { room: postRoom(postId) });

  const range = useStore(replyWindow.range);
  const ids = useForum(
    useShallow(({ comments }) =>
      (range ? repliesIn(comments, postId, range) : []).map(({ id }) => id),
    ),
  );
  const firstUnreadId = useForum(({ comments }) => {
    if (start.unread === null) return undefined;
    return repliesIn(comments, postId, { after: start.unread - 1, through: start.seen })[0]?.id;
  });

  const isOpen = range !== null;
  const goToStart = useEffectEvent(() => {
    const id = start.linkedId ?? firstUnreadId;
    if (id) goToReply(id);
  });
  useLayoutEffect(() => {
    if (isOpen) goToStart();
  }, [isOpen]);

  // A link to a reply, followed while the thread is open.
  useEffect(() => {
    if (!linkedId || !replyWindow.range.getState()) return;
    positionOf(postId, linkedId)
      .then((position) => (position ? replyWindow.reveal(position) : undefined))
      .then(() => requestAnimationFrame(() => goToReply(linkedId)))
      .catch((failure: unknown) => reportFailure(failure, 'Failed to load replies'));
  }, [key, linkedId, postId, replyWindow]);

  return { replyWindow, range, ids, firstUnreadId, error, reload };
}
