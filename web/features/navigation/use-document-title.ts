import { isolate } from '@common/direction';
import { useForum } from '@web/data/forum-store';
import { useSite } from '@web/data/site';
import { formatUnread } from '@web/features/notifications/format-unread';
import { useCurrentPageTitle } from '@web/ui/page-title';
import { useEffect } from 'react';

/** Writes the tab's title: "(2) Page · Forum". */
export function useDocumentTitle(): void {
  const { name } = useSite();
  const page = useCurrentPageTitle();
  const unread = useForum((state) => state.unreadCount);
  useEffect(() => {
    const title = page ? `${isolate(page)} · ${name}` : name;
    document.title = unread > 0 ? `(${formatUnread(unread)}) ${title}` : title;
  }, [name, page, unread]);
}
