import { findOriginalCode, type Original } from '@common/html/suggestion';
import { postRoom } from '@common/live/events';
import { isPostGone } from '@common/live/state';
import { hasStatus } from '@web/data/api-error';
import { loadComment } from '@web/data/api/comments';
import { loadPost } from '@web/data/api/posts';
import { useForum } from '@web/data/forum-store';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { cleanTree } from '@web/shared/html/purify';
import { use, useMemo } from 'react';
import { OpenThreadContext } from './open-thread';

type OriginalState =
  | { status: 'found'; code: string }
  | { status: 'loading' | 'edited' | 'gone' }
  | { status: 'failed'; retry: () => void };

/** Follows the block that a suggestion changes, wherever its post or reply is. */
export function useOriginal({ postId, commentId, hash }: Original): OriginalState {
  const isOnPage = use(OpenThreadContext)?.postId === postId && commentId === null;
  // A reply that the store has may lie outside the window, where nothing else keeps it fresh.
  const read = useMemo((): (() => Promise<unknown>) | null => {
    if (isOnPage) return null;
    return commentId === null ? () => loadPost(postId) : () => loadComment(commentId);
  }, [isOnPage, postId, commentId]);
  const { error, reload } = useLiveRead(read, { room: postRoom(postId) });

  const html = useForum(({ bodies, comments }) =>
    commentId === null ? bodies[postId]?.content : comments[commentId]?.content,
  );
  const isDeleted = useForum(
    (state) =>
      isPostGone(state, postId) || (commentId !== null && commentId in state.deletedComments),
  );
  const code = useMemo(
    () => (html === undefined ? undefined : findOriginalCode(cleanTree(html), hash)),
    [html, hash],
  );
  const isRefused = hasStatus(error, 401, 403, 404);
  useLiveEvent(commentId === null ? 'post:updated' : 'comment:updated', ({ id }) => {
    // It has been restored.
    if (isRefused && id === (commentId ?? postId)) reload();
  });

  if (isRefused || (isDeleted && code === undefined)) return { status: 'gone' };
  if (code === null) return { status: 'edited' };
  if (code !== undefined) return { status: 'found', code };
  return error === undefined ? { status: 'loading' } : { status: 'failed', retry: reload };
}
