import { LIMITS } from '@common/limits';
import { isOutage } from '@web/data/api-error';
import { markReadAt } from '@web/data/api/read-marks';
import { useForum } from '@web/data/forum-store';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useUser } from '@web/data/session';
import { useEffect, useState } from 'react';
import { createReadTracker, type ReadTracker } from './read-tracker';

const REPORT_DELAY_MS = 700;
const RETRY_DELAY_MS = 5000;

interface Reporter {
  add: (position: number) => void;
  flush: () => void;
}

/** Gathers positions into few requests. What cannot be sent for an outage is kept, and sent later. */
function createReporter(postId: number): Reporter {
  const waiting = new Set<number>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function add(position: number, delayMs = REPORT_DELAY_MS): void {
    waiting.add(position);
    timer ??= setTimeout(flush, delayMs);
  }

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    const all = [...waiting];
    waiting.clear();
    while (all.length > 0) {
      const positions = all.splice(0, LIMITS.positionsPerReport);
      markReadAt(postId, positions).catch((error: unknown) => {
        // Only an outage is worth a retry. A refusal means that the thread is deleted or the
        // session has ended.
        if (isOutage(error)) for (const position of positions) add(position, RETRY_DELAY_MS);
      });
    }
  }

  return { add, flush };
}

/** Tells the server which texts of a thread a member has read. Null for a guest, and while it is held. */
export function useReadMarker(postId: number): ReadTracker | null {
  const isMember = useUser() !== null;
  const isHeld = useForum(({ posts }) => posts[postId]?.isHeld);
  const [{ flush, add }] = useState(() => createReporter(postId));
  const [tracker] = useState(() => createReadTracker(add));

  useEffect(() => {
    document.addEventListener('visibilitychange', flush);
    window.addEventListener('pagehide', flush);
    return () => {
      document.removeEventListener('visibilitychange', flush);
      window.removeEventListener('pagehide', flush);
      flush();
    };
  }, [flush]);

  // A notification can come after its text was read, as when an edit adds a mention.
  useLiveEvent('notification:created', ({ isRead, postId: toldIn, commentId }) => {
    if (isRead || toldIn !== postId) return;
    const position = commentId === null ? 0 : useForum.getState().comments[commentId]?.position;
    if (position !== undefined) tracker.trackAgain(position);
  });

  return isMember && !isHeld ? tracker : null;
}
