import type { Actor } from '@common/abilities';

export function dashboardName(staff: Actor | null): string {
  return staff?.role === 'moderator' ? 'Moderator Dashboard' : 'Admin Dashboard';
}
