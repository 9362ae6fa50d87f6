import { markThreadsRead } from '@web/data/api/read-marks';
import { useAction } from '@web/shared/errors/use-action';
import { queryOf, type FeedView } from '@web/shared/paths/feed-view';
import { Button } from '@web/ui/button';
import { CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { POSTS_AREA_ID } from './posts-area';

/** For the unread threads within the view's section, tag and filter. */
export function MarkAllRead({ view }: { view: FeedView }): ReactElement {
  const { run, isBusy } = useAction(
    async () => {
      // The button is about to disappear.
      document.getElementById(POSTS_AREA_ID)?.focus({ preventScroll: true });
      await markThreadsRead(queryOf(view));
    },
    { success: 'All threads marked as read', failure: 'Failed to mark threads as read' },
  );
  return (
    <Button size="sm" variant="ghost" icon={CheckCheck} isBusy={isBusy} onClick={() => run()}>
      Mark all read
    </Button>
  );
}
