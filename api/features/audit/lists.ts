import type { EventPayloads } from '@common/live/events';
import type { Announcer, OpenAudience } from '@api/db/transaction';

type List = EventPayloads['admin:changed']['list'];

const MODERATORS_LISTS: List[] = ['review', 'flags', 'members', 'log', 'deleted'];

/** Tells the open dashboards that one of their lists has changed. */
export function announceList(
  announcer: Announcer<OpenAudience>,
  list: List,
  isForModerators = MODERATORS_LISTS.includes(list),
): void {
  announcer.push('admin', 'admin:changed', { list });
  if (isForModerators) announcer.push('moderation', 'admin:changed', { list });
}
