import { fetchFlags } from '@web/data/api/moderation';
import { useSite } from '@web/data/site';
import { useAdminList } from '@web/shared/lists/use-admin-list';
import { Badge } from '@web/ui/badge';
import { Tabs } from '@web/ui/tabs';
import type { ReactElement } from 'react';

async function countFlags(): Promise<number> {
  return (await fetchFlags({ limit: 1 })).total;
}

export function AdminTabs(): ReactElement {
  const { data: flagCount = 0 } = useAdminList('flags', countFlags);
  const { localAccounts } = useSite();
  const flags = <>Flags {flagCount > 0 && <Badge tone="warning">{flagCount}</Badge>}</>;
  return (
    // The tabs wrap on a phone, so that the current one is never scrolled out of sight.
    <div className="*:flex-wrap">
      <Tabs
        label="Admin"
        tabs={[
          { to: '/admin', label: 'Overview' },
          { to: '/admin/flags', label: flags },
          { to: '/admin/members', label: 'Members' },
          ...(localAccounts ? [{ to: '/admin/invitations', label: 'Invitations' }] : []),
          { to: '/admin/deleted', label: 'Deleted' },
          { to: '/admin/log', label: 'Log' },
        ]}
      />
    </div>
  );
}
