import type { EventPayloads } from '@common/live/events';
import type { Announcer, OpenAudience } from '@api/db/transaction';

/** Tells the open dashboards that one of their lists has changed. */
export function announceList(
  announcer: Announcer<OpenAudience>,
  list: EventPayloads['admin:changed']['list'],
): void {
  announcer.push('admin', 'admin:changed', { list });
}
