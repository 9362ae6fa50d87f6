import { HOUR_MS } from '@common/durations';
import type { ActivityHour, AdminStats, Stats } from '@common/schemas/stats';
import { countWritings } from '@api/access/records';
import type { Reader } from '@api/access/viewer';
import { AdvertisementModel } from '@api/db/models/advertisement';
import { SectionModel } from '@api/db/models/section';
import { UserModel } from '@api/db/models/user';
import { cachedSections } from '@api/features/sections/queries';
import { countTags } from '@api/features/tags/queries';
import { countOnline } from '@api/realtime/presence';
import { cached, cachedForAll } from '@api/stream/cache';

export function getStats(reader: Reader): Promise<Stats> {
  return cached('stats', 'totals', reader, async () => {
    const [sections, [totalUsers], [totalTags]] = await Promise.all([
      cachedSections(reader),
      // These change far less often than the views, which the sections count.
      cachedForAll('members', 'total', reader, () =>
        Promise.all([UserModel.countDocuments({ isDeleted: false })]),
      ),
      cached('tag-counts', 'total', reader, () => Promise.all([countTags(reader.sight)])),
    ]);
    const totalPosts = sections.reduce((sum, { postCount }) => sum + postCount, 0);
    const totalViews = sections.reduce((sum, { viewsCount }) => sum + viewsCount, 0);
    return { totalPosts, totalUsers, totalTags, totalViews };
  });
}

export async function getAdminStats(reader: Reader): Promise<AdminStats> {
  const [{ totalUsers, totalPosts }, totalSections, totalAdvertisements, online] =
    await Promise.all([
      getStats(reader),
      SectionModel.countDocuments(),
      AdvertisementModel.countDocuments(),
      countOnline(),
    ]);
  return { totalUsers, totalPosts, totalSections, totalAdvertisements, online };
}

const ACTIVITY_HOURS = 24;

/** The last 24 hours, oldest first; the last one is still running. */
export function getActivity(reader: Reader): Promise<ActivityHour[]> {
  const first = (Math.floor(Date.now() / HOUR_MS) - ACTIVITY_HOURS + 1) * HOUR_MS;
  const recent = { createdAt: { $gte: new Date(first) } };
  const byHour = { $toLong: { $dateTrunc: { date: '$createdAt', unit: 'hour' } } };
  return cached('admin-stats', `activity ${first}`, reader, async () => {
    const [posts, replies] = await Promise.all(
      (['posts', 'comments'] as const).map((kind) =>
        countWritings(reader.sight, kind, recent, byHour),
      ),
    );
    return Array.from({ length: ACTIVITY_HOURS }, (_, hour) => {
      const start = first + hour * HOUR_MS;
      return {
        start: new Date(start).toISOString(),
        posts: posts?.get(start) ?? 0,
        replies: replies?.get(start) ?? 0,
      };
    });
  });
}
