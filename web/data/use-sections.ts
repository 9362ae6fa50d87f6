import type { Section } from '@common/schemas/sections';
import { loadSections } from './api/sections';
import { useForum } from './forum-store';
import { useLiveRead } from './live/use-live-read';

/** The tree of sections, kept live; null until it is first read. */
export function useSections(): Section[] | null {
  useLiveRead(loadSections, { room: 'feed' });
  return useForum((state) => state.sections);
}
