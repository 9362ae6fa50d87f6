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
    handle: ({ reader }) => getStats(reader),
  }),
  route({
    method: 'GET',
    path: '/api/forum/stats',
    summary: 'Read the numbers of members and posts',
    access: 'reader',
    response: forumStatsSchema,
    handle: async ({ reader }) => {
      const { totalUsers, totalPosts } = await getStats(reader);
      return { totalUsers, totalPosts };
    },
  }),
  route({
    method: 'GET',
    path: '/api/admin/stats',
    summary: 'Read the dashboard’s totals',
    access: 'site.monitor',
    response: adminStatsSchema,
    handle: ({ reader }) => getAdminStats(reader),
  }),
  route({
    method: 'GET',
    path: '/api/admin/activity',
    summary: 'Count posts and replies in each of the last 24 hours',
    access: 'site.monitor',
    response: array(activityHourSchema).defined(),
    handle: ({ reader }) => getActivity(reader),
  }),
];
