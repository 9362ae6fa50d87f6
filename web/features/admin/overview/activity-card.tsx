import { plural } from '@common/numbers';
import type { ActivityHour } from '@common/schemas/stats';
import { fetchActivity } from '@web/data/api/admin-stats';
import { useLiveRead } from '@web/data/live/use-live-read';
import { Awaited } from '@web/shared/errors/load-failure';
import { BarChart, type Bar } from '@web/ui/bar-chart';
import { Card, CardHeader } from '@web/ui/card';
import { Skeleton } from '@web/ui/skeleton';
import { useEffect, type ReactElement } from 'react';

/** The chart is also read on a timer, because a new hour starts even when no event arrives. */
const REFRESH_MS = 5 * 60_000;

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

function barOf({ start, posts, replies }: ActivityHour): Bar {
  const label = clock.format(Date.parse(start));
  const description = `${label}: ${plural(posts, 'post')}, ${plural(replies, 'reply', 'replies')}`;
  return { label, counts: [posts, replies], description };
}

export function ActivityCard(): ReactElement {
  const { data, error, reload } = useLiveRead(fetchActivity, {
    room: 'admin',
    rereadOn: ['admin:stats'],
  });
  useEffect(() => {
    const timer = setInterval(reload, REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  const total = (kind: 'posts' | 'replies'): number =>
    (data ?? []).reduce((sum, hour) => sum + hour[kind], 0);

  return (
    <Card as="section">
      <CardHeader title="Last 24 Hours">
        {data && (
          <p className="flex items-center gap-1.5 text-sm text-muted tabular-nums">
            <span className="size-2.5 rounded-xs bg-accent" />
            {plural(total('posts'), 'post')}
            <span className="ml-2.5 size-2.5 rounded-xs bg-line-strong" />
            {plural(total('replies'), 'reply', 'replies')}
          </p>
        )}
      </CardHeader>
      <div className="px-4 pt-4 pb-2 sm:px-5">
        {data && <BarChart title="Posts and replies by the hour" bars={data.map(barOf)} />}
        {!data && (
          <Awaited failure="Failed to load activity" error={error} onRetry={reload}>
            <Skeleton className="h-36" />
          </Awaited>
        )}
      </div>
    </Card>
  );
}
