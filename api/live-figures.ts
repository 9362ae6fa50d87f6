import { postRoom } from '@common/live/events';
import type { Comment } from '@common/schemas/comments';
import type { Sight } from './access/sight';
import { anyoneWith } from './access/viewer';
import type { Topic } from './db/models/event';
import { countUnread } from './features/notifications/queries';
import { listSections } from './features/sections/queries';
import { countSolutions } from './features/standing/counts';
import { getAdminStats, getStats } from './features/stats/queries';
import { findShownComment } from './features/threads/queries/get-comment';
import type { LiveFigure } from './realtime/delivery';

const STATS: LiveFigure = {
  to: 'feed',
  name: 'stats',
  read: (sight) => getStats(anyoneWith(sight)),
};
const ADMIN_STATS: LiveFigure = {
  to: 'admin',
  name: 'admin:stats',
  read: (sight) => getAdminStats(anyoneWith(sight)),
};
const SECTIONS: LiveFigure = {
  to: 'feed',
  name: 'sections:changed',
  read: (sight) => listSections(anyoneWith(sight)),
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
      { to: `member:${id}`, name: 'notification:count', read: (sight) => countUnread(sight, id) },
    ];
  }
  if (kind === 'solutions') {
    const read: LiveFigure['read'] = async (sight) =>
      (await countSolutions(anyoneWith(sight), [id]))[0] ?? null;
    return [{ to: 'everyone', name: 'solutions:count', id, read }];
  }
  if (kind !== 'likes') return [];
  const read = (sight: Sight): Promise<Comment | null> => findShownComment(sight, commentId);
  return [{ to: postRoom(id), name: 'comment:updated', id: commentId, read }];
}
