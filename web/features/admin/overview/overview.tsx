import { loadAdminStats } from '@web/data/api/admin-stats';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { StatCard } from '@web/ui/stat-card';
import { FolderTree, Megaphone, MessagesSquare, Radio, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { AdList } from '../ads/ad-list';
import { SectionList } from '../sections/section-list';
import { ActivityCard } from './activity-card';

export function Overview(): ReactElement {
  useLiveRead(loadAdminStats, { room: 'admin' });
  const stats = useForum((state) => state.adminStats);
  return (
    <>
      <div className="grid grid-cols-2 gap-3 max-lg:*:last:col-span-2 lg:grid-cols-5">
        <StatCard icon={Users} label="Total Users" value={stats?.totalUsers} />
        <StatCard icon={MessagesSquare} label="Total Posts" value={stats?.totalPosts} />
        <StatCard icon={FolderTree} label="Forum Sections" value={stats?.totalSections} />
        <StatCard icon={Megaphone} label="Advertisements" value={stats?.totalAdvertisements} />
        <StatCard icon={Radio} label="Members Online" value={stats?.online} />
      </div>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <div className="min-w-0 space-y-5">
          <ActivityCard />
          <AdList />
        </div>
        <SectionList />
      </div>
    </>
  );
}
