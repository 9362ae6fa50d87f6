import { TOP_OF_THREAD } from '@common/paths';
import { hasStatus } from '@web/data/api-error';
import { loadComment } from '@web/data/api/comments';
import { recall, remember, stampEntry } from '@web/data/entry-memory';
import { useForum } from '@web/data/forum-store';
import { reportFailure } from '@web/shared/errors/report-failure';
import { replyIdIn } from '@web/shared/paths/post-path';
import { toastError } from '@web/ui/toast';
import { useCallback, useLayoutEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { keepPlace } from './keep-place';
import { currentPlace, elementAt, pagePositionOf, type Place } from './place';
import type { ReplyWindow } from './reply-window';

async function linkedPlace(postId: number, hash: string): Promise<Place | null> {
  if (hash === TOP_OF_THREAD) return { position: 0 };
  const replyId = replyIdIn(hash);
  if (!replyId) return null;
  try {
    const reply = useForum.getState().comments[replyId] ?? (await loadComment(replyId));
    if (reply.postId === postId) return { position: pagePositionOf(reply) };
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
  }
  toastError('That reply has been removed.', { title: 'Reply not found' });
  return null;
}

/**
 * Takes the reader to their place for each entry of the history: where they left it, else the reply
 * in its address, else `startPosition`. Returns the function that reads and shows the first place.
 */
export function usePlace(
  postId: number,
  replyWindow: ReplyWindow,
  startPosition: number,
): () => Promise<void> {
  const location = useLocation();
  const arrive = useRef<() => Promise<void>>(null);

  useLayoutEffect(() => {
    const { hash } = location;
    const entry = stampEntry();
    const visit = new AbortController();
    const { signal } = visit;
    const keep = (place: Place): void => remember(entry, 'place', place);
    const isOpen = replyWindow.range.getState() !== null;

    function usualPlace(): Place {
      if (!isOpen) return { position: startPosition };
      // A link to the open thread goes to its top. A link to an unknown anchor keeps the current
      // place.
      return hash ? currentPlace() : { position: 0 };
    }

    async function goToPlace(): Promise<void> {
      const known =
        (recall(entry, 'place') as Place | undefined) ?? (await linkedPlace(postId, hash));
      if (signal.aborted) return;
      const place = known ?? usualPlace();
      keep(place);
      await replyWindow.reveal(Math.max(place.position, 1));
      // By the next frame the replies are in the page, and not yet painted.
      requestAnimationFrame(() => {
        if (signal.aborted) return;
        keepPlace(place, keep, signal);
        // At the top there is nothing to skip, so the focus stays where the reader has put it.
        if (place.position > 0 && (known || !isOpen))
          elementAt(place)?.focus({ preventScroll: true });
      });
    }

    arrive.current = goToPlace;
    if (isOpen) {
      goToPlace().catch((failure: unknown) => {
        if (signal.aborted) return;
        reportFailure(failure, 'Failed to load replies');
        keepPlace(currentPlace(), keep, signal);
      });
    }
    return () => visit.abort();
  }, [location, postId, replyWindow, startPosition]);

  return useCallback(async () => {
    // The address can change while the first replies are on their way.
    for (let tried = null; tried !== arrive.current;) {
      tried = arrive.current;
      await tried?.();
    }
  }, []);
}
