import type { PageName } from '@common/pages';
import { fetchPageText, type PageText } from '@web/data/api/pages';
import { useLiveRead, type LiveRead } from '@web/data/live/use-live-read';
import { useCallback } from 'react';

export function usePageText(name: PageName): LiveRead<PageText> {
  const read = useCallback(() => fetchPageText(name), [name]);
  return useLiveRead(read, { rereadOn: ['site:changed'] });
}
