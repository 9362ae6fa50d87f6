import { fetchWatchedSections, setSectionWatched } from '@web/data/api/sections';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useAction } from '@web/shared/errors/use-action';
import { WatchButton } from '@web/ui/watch-button';
import type { ReactElement } from 'react';

export function WatchSectionButton({ sectionId }: { sectionId: number }): ReactElement {
  const { data: watchedIds = [], reload } = useLiveRead(fetchWatchedSections);
  const { run } = useAction(
    (isWatching: boolean) => setSectionWatched(sectionId, isWatching).then(reload),
    { failure: 'Failed to change watching' },
  );
  return (
    <WatchButton
      isWatching={watchedIds.includes(sectionId)}
      subject="new posts in this section"
      onChange={run}
    />
  );
}
