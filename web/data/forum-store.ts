import type { LiveEvent } from '@common/live/events';
import { merge } from '@common/live/merge';
import { forgetLost } from '@common/live/merge-access';
import { EMPTY_STATE, type ForumState } from '@common/live/state';
import { create } from 'zustand';
import { onAnyEvent } from './events';

/** What this page knows of the forum. Select the least that you need: each event makes a new state. */
export const useForum = create<ForumState>(() => EMPTY_STATE);

let timesForgotten = 0;

export function applyEvents(events: LiveEvent[]): void {
  useForum.setState((state) => events.reduce(merge, state), true);
}

onAnyEvent((event) => applyEvents([event]));

/**
 * Sends a request and merges its answer, then replays the events that arrived meanwhile. Otherwise
 * a slow answer would overwrite newer values that have no `rev`, such as a total. An answer that
 * was meant for the previous viewer is not merged.
 */
export async function mergeAnswer<T>(
  request: () => Promise<T>,
  toEvents: (answer: T) => LiveEvent[],
): Promise<T> {
  const meanwhile: LiveEvent[] = [];
  const forgottenBefore = timesForgotten;
  const stopListening = onAnyEvent((event) => meanwhile.push(event));
  try {
    const answer = await request();
    if (timesForgotten === forgottenBefore) applyEvents([...toEvents(answer), ...meanwhile]);
    return answer;
  } finally {
    stopListening();
  }
}

export function privateSectionIds(): number[] {
  return (useForum.getState().sections ?? [])
    .flatMap((main) => [main, ...main.subsections])
    .filter(({ isPrivate }) => isPrivate)
    .map(({ id }) => id);
}

/** Drops all that was read as the previous member, or as a guest. The public sections stay. */
export function forgetViewer(): void {
  timesForgotten++;
  const lost = { lostSectionIds: privateSectionIds(), lostPostIds: [] };
  useForum.setState(({ sections }) => forgetLost({ ...EMPTY_STATE, sections }, lost), true);
}
