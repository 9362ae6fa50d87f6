import { fetchFlags } from '@web/data/api/moderation';
import { fetchReview } from '@web/data/api/review';
import { useAdminList } from '@web/shared/lists/use-admin-list';
import { Badge } from '@web/ui/badge';
import type { ReactElement } from 'react';

const COUNTS = {
  review: async (): Promise<number> => (await fetchReview({ limit: 1 })).total,
  flags: async (): Promise<number> => (await fetchFlags({ limit: 1 })).total,
};

export function QueueCount({ queue }: { queue: keyof typeof COUNTS }): ReactElement | null {
  const { data: count } = useAdminList(queue, COUNTS[queue]);
  return count ? <Badge tone="warning">{count}</Badge> : null;
}
