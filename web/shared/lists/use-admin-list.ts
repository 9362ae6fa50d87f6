import type { EventPayloads } from '@common/live/events';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead, type LiveRead } from '@web/data/live/use-live-read';

export type AdminListName = EventPayloads['admin:changed']['list'];

/** Reads one of the admins' lists, and again whenever the server says that it changed. */
export function useAdminList<T>(name: AdminListName, read: () => Promise<T>): LiveRead<T> {
  const live = useLiveRead(read, { room: 'admin' });
  useLiveEvent('admin:changed', ({ list }) => {
    if (list === name) live.reload();
  });
  return live;
}
