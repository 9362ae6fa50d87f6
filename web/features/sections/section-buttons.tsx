import type { Subsection } from '@common/schemas/sections';
import { fetchWatchedSections, setSectionHeed } from '@web/data/api/sections';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useUser } from '@web/data/session';
import { useAction } from '@web/shared/errors/use-action';
import { MuteButton } from '@web/ui/mute-button';
import { WatchButton } from '@web/ui/watch-button';
import type { ReactElement } from 'react';

/** Watch and Mute, for members. */
export function SectionButtons({
  section: { id, parentId },
}: {
  section: Subsection;
}): ReactElement {
  const mutedIds = useUser()?.mutedSectionIds ?? [];
  const { data: watchedIds = [], reload } = useLiveRead(fetchWatchedSections, {
    rereadOn: ['account:changed'],
  });
  const { run } = useAction(
    (...change: Parameters<typeof setSectionHeed>) => setSectionHeed(...change).then(reload),
    { failure: 'Failed to change watching' },
  );
  if (parentId !== null && mutedIds.includes(parentId)) {
    const unmute = (): void => run(parentId, 'mute', false);
    return <MuteButton isMuted subject="the whole main section" onChange={unmute} />;
  }
  return (
    <>
      <WatchButton
        isWatching={watchedIds.includes(id)}
        subject="new posts in this section"
        onChange={(isOn) => run(id, 'watch', isOn)}
      />
      <MuteButton
        isMuted={mutedIds.includes(id)}
        subject="this section"
        onChange={(isOn) => run(id, 'mute', isOn)}
      />
    </>
  );
}
