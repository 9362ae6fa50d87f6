import type { Section } from '@common/schemas/sections';
import { useForum } from '../forum-store';
import { useLiveRead } from '../live/use-live-read';
import { loadSections } from './sections';

/** The tree of sections, kept live; null until it is first read. */
export function useSections(): Section[] | null {
  useLiveRead(loadSections, { room: 'feed' });
  return useForum((state) => state.sections);
}
