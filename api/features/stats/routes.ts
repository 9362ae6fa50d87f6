import { array } from 'yup';
import {
  activityHourSchema,
  adminStatsSchema,
  forumStatsSchema,
  statsSchema,
} from '@common/schemas/stats';
import { route } from '@api/http/route';
import { getActivity, getAdminStats, getStats } from './queries';

export const statsRoutes = [
  route({
    method: 'GET',
    path: '/api/stats',
    summary: 'Read the forum’s totals',
    access: 'reader',
    response: statsSchema,
    handle: ({ viewer }) => getStats(viewer),
  }),
  route({
    method: 'GET',
    path: '/api/forum/stats',
    summary: 'Read the numbers of members and posts',
    access: 'reader',
    response: forumStatsSchema,
    handle: async ({ viewer }) => {
      const { totalUsers, totalPosts } = await getStats(viewer);
      return { totalUsers, totalPosts };
    },
  }),
  route({
    method: 'GET',
    path: '/api/admin/stats',
    summary: 'Read the dashboard’s totals',
    access: 'admin',
    response: adminStatsSchema,
    handle: ({ viewer }) => getAdminStats(viewer),
  }),
  route({
    method: 'GET',
    path: '/api/admin/activity',
    summary: 'Count posts and replies in each of the last 24 hours',
    access: 'admin',
    response: array(activityHourSchema).defined(),
    handle: ({ viewer }) => getActivity(viewer),
  }),
];
