import { postRoom } from '@common/live/events';
import type { Comment } from '@common/schemas/comments';
import { FULL_SIGHT } from './access/sight';
import { anyoneWith } from './access/viewer';
import type { Topic } from './db/models/event';
import { countUnread } from './features/notifications/queries';
import { listSections } from './features/sections/queries';
import { getAdminStats, getStats } from './features/stats/queries';
import { findShownComment } from './features/threads/queries/get-comment';
import type { LiveFigure } from './realtime/delivery';

const STATS: LiveFigure = {
  to: 'feed',
  name: 'stats',
  read: () => getStats(anyoneWith(FULL_SIGHT)),
};
const ADMIN_STATS: LiveFigure = {
  to: 'admin',
  name: 'admin:stats',
  read: () => getAdminStats(anyoneWith(FULL_SIGHT)),
};
const SECTIONS: LiveFigure = {
  to: 'feed',
  name: 'sections:changed',
  read: () => listSections(anyoneWith(FULL_SIGHT)),
};

/** Which figures sockets are sent when a topic is touched. */
export function figuresOf(topic: Topic): LiveFigure[] {
  if (topic === 'stats') return [STATS, ADMIN_STATS];
  if (topic === 'admin-stats') return [ADMIN_STATS];
  if (topic === 'sections') return [SECTIONS];

  const [kind, ...ids] = topic.split(':');
  const [id = 0, commentId = 0] = ids.map(Number);
  if (kind === 'unread') {
    return [
      { to: `member:${id}`, name: 'notification:count', read: () => countUnread(FULL_SIGHT, id) },
    ];
  }
  if (kind !== 'likes') return [];
  const read = (): Promise<Comment | null> => findShownComment(FULL_SIGHT, commentId);
  return [{ to: postRoom(id), name: 'comment:updated', id: commentId, read }];
}
