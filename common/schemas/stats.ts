import { object, type InferType } from 'yup';
import { out } from './fields';

export const forumStatsSchema = object({ totalUsers: out.number, totalPosts: out.number });

export const statsSchema = forumStatsSchema.shape({
  totalTags: out.number,
  totalViews: out.number,
});
export type Stats = InferType<typeof statsSchema>;

export const adminStatsSchema = forumStatsSchema.shape({
  totalSections: out.number,
  totalAdvertisements: out.number,
  online: out.number,
});
export type AdminStats = InferType<typeof adminStatsSchema>;

/** What was written in the hour that begins at `start`. */
export const activityHourSchema = object({
  start: out.date,
  posts: out.number,
  replies: out.number,
});
export type ActivityHour = InferType<typeof activityHourSchema>;
