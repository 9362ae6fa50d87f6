import { foldName } from '@common/names';
import { fetchTagNamed } from '@web/data/api/tags';
import { useLiveRead } from '@web/data/live/use-live-read';
import { feedPath, type FeedView } from '@web/shared/paths/feed-view';
import { useEffect, useMemo } from 'react';
import { useNavigate } from 'react-router-dom';

/** Takes a feed from a tag's old name to its new one, also when that changes while it is open. */
export function useCurrentTag(view: FeedView): void {
  const navigate = useNavigate();
  const { tag } = view;
  const read = useMemo(() => (tag ? () => fetchTagNamed(tag) : null), [tag]);
  const name = useLiveRead(read).data?.name;

  useEffect(() => {
    if (!tag || !name || foldName(name) === foldName(tag)) return;
    void navigate(feedPath(view, { tag: name, page: view.page }), { replace: true });
  }, [navigate, view, tag, name]);
}
