import { LIMITS } from '@common/limits';
import { loadReplies, repliesIn, type ReplyRange } from '@web/data/api/comments';
import { useForum } from '@web/data/forum-store';
import { createStore, type StoreApi } from 'zustand';

const STEP = 50;
/** How many earlier replies come with one that is jumped to. */
const CONTEXT = 10;

/** The stretch of a thread that is shown. A long thread is never read whole. */
export interface ReplyWindow {
  /** Null until the first stretch is read. */
  range: StoreApi<ReplyRange | null>;
  /** Moves the window, unless it already holds this position. */
  reveal: (position: number) => Promise<void>;
  refresh: () => Promise<void>;
  showEarlier: () => Promise<void>;
  showLater: () => Promise<void>;
}

export function createReplyWindow(postId: number): ReplyWindow {
  const range = createStore<ReplyRange | null>(() => null);
  let queue: Promise<unknown> = Promise.resolve();

  /** Each move starts from where the last one ended. */
  function move(next: (from: ReplyRange | null) => Promise<ReplyRange | null>): Promise<void> {
    const moved = queue.then(async () => range.setState(await next(range.getState()), true));
    queue = moved.catch(() => undefined);
    return moved;
  }

  return {
    range,
    reveal: (wanted) =>
      move(async (from) => {
        const last = useForum.getState().posts[postId]?.lastReplyPosition ?? Infinity;
        const position = Math.min(wanted, last + 1);
        if (from && position > from.after && position <= from.through) return from;
        const after = position <= STEP - CONTEXT ? 0 : position - CONTEXT;
        return loadReplies(postId, { after, limit: STEP });
      }),
    refresh: () =>
      move(async (from) => {
        if (!from) return null;
        const shownCount = repliesIn(useForum.getState().comments, postId, from).length;
        const wanted = from.through === Infinity ? shownCount + STEP : Math.max(shownCount, 1);
        return loadReplies(postId, {
          after: from.after,
          limit: Math.min(wanted, LIMITS.repliesPerPost),
        });
      }),
    showEarlier: () =>
      move(async (from) => {
        if (!from?.after) return from;
        const { after } = await loadReplies(postId, { before: from.after + 1, limit: STEP });
        return { ...from, after };
      }),
    showLater: () =>
      move(async (from) => {
        if (!from || from.through === Infinity) return from;
        const { through } = await loadReplies(postId, { after: from.through, limit: STEP });
        return { ...from, through };
      }),
  };
}
