import type { Topic } from './db/models/event';
import { countUnread } from './features/notifications/queries';
import { listSections } from './features/sections/queries';
import { getAdminStats, getStats } from './features/stats/queries';
import type { LiveFigure } from './realtime/delivery';

const STATS: LiveFigure = { to: 'feed', name: 'stats', read: () => getStats(null) };
const ADMIN_STATS: LiveFigure = {
  to: 'admin',
  name: 'admin:stats',
  read: () => getAdminStats(null),
};
const SECTIONS: LiveFigure = {
  to: 'feed',
  name: 'sections:changed',
  read: () => listSections(null),
};

/** Which figures sockets are sent when a topic is touched. */
export function figuresOf(topic: Topic): LiveFigure[] {
  if (topic === 'stats') return [STATS, ADMIN_STATS];
  if (topic === 'admin') return [ADMIN_STATS];
  if (topic === 'sections') return [SECTIONS];
  if (!topic.startsWith('unread:')) return [];
  const userId = Number(topic.slice('unread:'.length));
  return [{ to: `member:${userId}`, name: 'notification:count', read: () => countUnread(userId) }];
}
