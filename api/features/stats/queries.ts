import type { ActivityHour, AdminStats, Stats } from '@common/schemas/stats';
import type { Viewer } from '@api/access/viewer';
import { AdvertisementModel } from '@api/db/models/advertisement';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import { UserModel } from '@api/db/models/user';
import { countOnline } from '@api/realtime/presence';
import { cached } from '@api/stream/cache';
import { loadSections } from '../sections/queries';

export function getStats(viewer: Viewer | null): Promise<Stats> {
  return cached('stats', 'totals', viewer, async () => {
    const [sections, totalUsers, totalTags] = await Promise.all([
      loadSections(),
      UserModel.countDocuments({ isDeleted: false }),
      TagModel.countDocuments({ postCount: { $gt: 0 } }),
    ]);
    const totalPosts = sections.reduce((sum, { postCount }) => sum + postCount, 0);
    const totalViews = sections.reduce((sum, { viewsCount }) => sum + viewsCount, 0);
    return { totalPosts, totalUsers, totalTags, totalViews };
  });
}

export async function getAdminStats(viewer: Viewer | null): Promise<AdminStats> {
  const [{ totalUsers, totalPosts }, totalSections, totalAdvertisements, online] =
    await Promise.all([
      getStats(viewer),
      SectionModel.countDocuments(),
      AdvertisementModel.countDocuments(),
      countOnline(),
    ]);
  return { totalUsers, totalPosts, totalSections, totalAdvertisements, online };
}

const HOUR_MS = 60 * 60 * 1000;
const ACTIVITY_HOURS = 24;

/** The last 24 hours, oldest first; the last one is still running. */
export function getActivity(viewer: Viewer): Promise<ActivityHour[]> {
  const first = (Math.floor(Date.now() / HOUR_MS) - ACTIVITY_HOURS + 1) * HOUR_MS;
  const pipeline = [
    { $match: { isDeleted: false, createdAt: { $gte: new Date(first) } } },
    { $group: { _id: { $dateTrunc: { date: '$createdAt', unit: 'hour' } }, count: { $sum: 1 } } },
  ];
  return cached('admin', `activity ${first}`, viewer, async () => {
    const [posts, replies] = await Promise.all(
      [PostModel, CommentModel].map(async (model) => {
        const hours = await model.aggregate<{ _id: Date; count: number }>(pipeline);
        return new Map(hours.map(({ _id, count }) => [_id.getTime(), count]));
      }),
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
