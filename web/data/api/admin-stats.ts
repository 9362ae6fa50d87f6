import type { ActivityHour, AdminStats } from '@common/schemas/stats';
import { mergeAnswer } from '../forum-store';
import { http } from '../http';

export function loadAdminStats(): Promise<AdminStats> {
  return mergeAnswer(
    () => http.get<AdminStats>('/api/admin/stats'),
    (payload) => [{ name: 'admin:stats', payload }],
  );
}

export function fetchActivity(): Promise<ActivityHour[]> {
  return http.get('/api/admin/activity');
}
