import { loadStats } from '@web/data/api/stats';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { StatCard } from '@web/ui/stat-card';
import { Eye, MessagesSquare, Tag, Users } from 'lucide-react';
import type { ReactElement } from 'react';

export function FeedStats(): ReactElement {
  useLiveRead(loadStats, { room: 'feed' });
  const stats = useForum((state) => state.stats);
  return (
    <div className="grid grid-cols-4 gap-1.5 whitespace-nowrap max-sm:*:px-1.5 max-sm:*:py-1.5 sm:gap-3 max-sm:[&_dt]:text-[0.6875rem] max-sm:[&_svg]:hidden">
      <StatCard icon={MessagesSquare} label="Total Posts" value={stats?.totalPosts} />
      <StatCard icon={Users} label="Members" value={stats?.totalUsers} />
      <StatCard icon={Tag} label="Tags" value={stats?.totalTags} />
      <StatCard icon={Eye} label="Total Views" value={stats?.totalViews} />
    </div>
  );
}
