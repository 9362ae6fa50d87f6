import { can } from '@common/abilities';
import type { EventPayloads } from '@common/live/events';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead, type LiveRead } from '@web/data/live/use-live-read';
import { useUser } from '@web/data/session';

export type AdminListName = EventPayloads['admin:changed']['list'];

/** Reads one of the dashboard's lists, and again whenever the server says that it changed. */
export function useAdminList<T>(name: AdminListName, read: () => Promise<T>): LiveRead<T> {
  const room = can(useUser(), 'site.monitor') ? 'admin' : 'moderation';
  const live = useLiveRead(read, { room });
  useLiveEvent('admin:changed', ({ list }) => {
    if (list === name) live.reload();
  });
  return live;
}
