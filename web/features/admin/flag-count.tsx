import { fetchFlags } from '@web/data/api/moderation';
import { useAdminList } from '@web/shared/lists/use-admin-list';
import { Badge } from '@web/ui/badge';
import type { ReactElement } from 'react';

async function countFlags(): Promise<number> {
  return (await fetchFlags({ limit: 1 })).total;
}

export function FlagCount(): ReactElement | null {
  const { data: count } = useAdminList('flags', countFlags);
  return count ? <Badge tone="warning">{count}</Badge> : null;
}
