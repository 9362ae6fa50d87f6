import { LIMITS } from '@common/limits';
import { fetchSolutionsCounts } from '@web/data/api/standing';
import { onEvent } from '@web/data/events';
import { useEffect } from 'react';
import { create } from 'zustand';

// The counts are apart from posts and replies, or one solution would outdate every cached thread
// that its author has written in.

const useCounts = create<Record<number, number | undefined>>(() => ({}));

/** One entry for each name on the page. */
const shown = new Set<{ id: number }>();
/** The members whose counts have been asked for, and are followed by events. */
const asked = new Set<number>();

onEvent('solutions:count', ({ id, solutionsCount }) => {
  if (asked.has(id)) useCounts.setState({ [id]: solutionsCount });
});

async function readMissing(): Promise<void> {
  const missing = new Set([...shown].map(({ id }) => id).filter((id) => !asked.has(id)));
  const ids = [...missing].slice(0, LIMITS.maxPageSize);
  if (ids.length === 0) return;
  for (const id of ids) asked.add(id);
  const before = useCounts.getState();
  const counts = await fetchSolutionsCounts(ids).catch((error: unknown) => {
    for (const id of ids) asked.delete(id);
    throw error;
  });
  // An event that came meanwhile is newer than this answer.
  const fresh = counts.filter(({ id }) => useCounts.getState()[id] === before[id]);
  useCounts.setState(Object.fromEntries(fresh.map((count) => [count.id, count.solutionsCount])));
  await readMissing();
}

/** For when events may have been missed. The old counts show until the new ones have come. */
export function rereadSolutionsCounts(): Promise<void> {
  asked.clear();
  return readMissing();
}

let nextRead: ReturnType<typeof setTimeout> | undefined;

/** Names that appear together share a request. If it fails, they go without until the next one. */
export function useSolutionsCount(id: number): number {
  useEffect(() => {
    const name = { id };
    shown.add(name);
    clearTimeout(nextRead);
    nextRead = setTimeout(() => void readMissing().catch(() => undefined));
    return () => void shown.delete(name);
  }, [id]);
  return useCounts((counts) => counts[id] ?? 0);
}
