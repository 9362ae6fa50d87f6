import type { Stats } from '@common/schemas/stats';
import { loadStats } from '@web/data/api/stats';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { formatCount } from '@web/ui/format';
import { Skeleton } from '@web/ui/skeleton';
import type { ReactElement } from 'react';

const FIGURES: [label: string, field: keyof Stats][] = [
  ['Total Posts', 'totalPosts'],
  ['Members', 'totalUsers'],
  ['Tags', 'totalTags'],
  ['Total Views', 'totalViews'],
];

export function FeedStats(): ReactElement {
  useLiveRead(loadStats, { room: 'feed' });
  const stats = useForum((state) => state.stats);
  return (
    <div className="grid grid-cols-4 gap-1.5 xl:grid-cols-2">
      {FIGURES.map(([label, field]) => (
        <dl
          key={field}
          className="flex flex-col justify-between rounded-md bg-line/35 px-2 py-0.5 text-[0.6875rem] leading-3.5 whitespace-nowrap sm:flex-row sm:items-center sm:px-2.5 sm:py-1.5 sm:text-xs"
        >
          <dt className="text-muted">{label}</dt>
          <dd className="font-semibold tabular-nums">
            {stats ? formatCount(stats[field]) : <Skeleton className="h-3.5 w-6 sm:h-4" />}
          </dd>
        </dl>
      ))}
    </div>
  );
}
