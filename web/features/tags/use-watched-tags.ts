import type { CountedTag } from '@common/schemas/tags';
import { fetchWatchedTags, setTagWatched } from '@web/data/api/tags';
import { useLiveRead, type LiveRead } from '@web/data/live/use-live-read';
import { useAction } from '@web/shared/errors/use-action';

interface WatchedTags extends LiveRead<CountedTag[]> {
  setWatched: (id: number, isWatching: boolean) => void;
}

export function useWatchedTags(): WatchedTags {
  const live = useLiveRead(fetchWatchedTags, { rereadOn: ['watched-tags:changed'] });
  const { run } = useAction(
    (id: number, isWatching: boolean) => setTagWatched(id, isWatching).then(live.reload),
    { failure: 'Failed to change watching' },
  );
  return { ...live, setWatched: run };
}
