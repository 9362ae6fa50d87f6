import type { LiveEvent } from '@common/live/events';
import { merge } from '@common/live/merge';
import { EMPTY_STATE, type ForumState } from '@common/live/state';
import { create } from 'zustand';
import { onAnyEvent } from './events';

/** What this page knows of the forum. Select the least that you need: each event makes a new state. */
export const useForum = create<ForumState>(() => EMPTY_STATE);

export function applyEvents(events: LiveEvent[]): void {
  useForum.setState((state) => events.reduce(merge, state), true);
}

onAnyEvent((event) => applyEvents([event]));

/**
 * Sends a request and merges its answer, then replays the events that arrived meanwhile. Otherwise
 * a slow answer would overwrite newer values that have no `rev`, such as a total.
 */
export async function mergeAnswer<T>(
  request: () => Promise<T>,
  toEvents: (answer: T) => LiveEvent[],
): Promise<T> {
  const meanwhile: LiveEvent[] = [];
  const stopListening = onAnyEvent((event) => meanwhile.push(event));
  try {
    const answer = await request();
    applyEvents([...toEvents(answer), ...meanwhile]);
    return answer;
  } finally {
    stopListening();
  }
}

/** Drops all that was read as the previous member, or as a guest. */
export function forgetViewer(): void {
  useForum.setState(({ sections, stats }) => ({ ...EMPTY_STATE, sections, stats }), true);
}
