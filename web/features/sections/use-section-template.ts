import type { SectionTemplate } from '@common/schemas/sections';
import { fetchSectionTemplate } from '@web/data/api/sections';
import { useLiveRead, type LiveRead } from '@web/data/live/use-live-read';
import { useMemo } from 'react';

/** With no section, nothing is read. */
export function useSectionTemplate(sectionId: number | undefined): LiveRead<SectionTemplate> {
  const read = useMemo(
    () => (sectionId ? () => fetchSectionTemplate(sectionId) : null),
    [sectionId],
  );
  return useLiveRead(read);
}
