import { countUnreadThreads } from '@web/data/api/read-marks';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useUser } from '@web/data/session';
import { queryOf, type FeedView } from '@web/shared/paths/feed-view';
import { useCallback } from 'react';
import { useReplyNews } from './use-reply-news';
import { usePaced } from './use-paced';

/** How many threads Unread has within the view's section, tag and filter. Undefined until known. */
export function useUnreadCount({ sectionId, tag, filter }: FeedView): number | undefined {
  const isMember = useUser() !== null;
  const read = useCallback(
    () => countUnreadThreads(queryOf({ sectionId, tag, filter, page: 1 })),
    [sectionId, tag, filter],
  );
  const { data, reload } = useLiveRead(isMember ? read : null, {
    room: 'feed',
    rereadOn: ['post:viewer', 'account:changed'],
  });
  const recount = usePaced(reload);
  useReplyNews(recount);
  useLiveEvent('post:deleted', recount);
  useLiveEvent('post:updated', recount);
  return data;
}
