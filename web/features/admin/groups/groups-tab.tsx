import { Awaited } from '@web/shared/errors/load-failure';
import { RowSkeletons } from '@web/shared/lists/rows';
import { Card } from '@web/ui/card';
import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { GroupList } from './group-list';
import { GroupMembers } from './group-members';
import { useGroups } from './use-groups';

export function GroupsTab(): ReactElement {
  const { data, error, reload } = useGroups();
  if (!data) {
    return (
      <Card>
        <Awaited failure="Failed to load groups" error={error} onRetry={reload}>
          <RowSkeletons />
        </Awaited>
      </Card>
    );
  }
  return (
    <Routes>
      <Route index element={<GroupList groups={data} onChange={reload} />} />
      <Route path=":id/*" element={<GroupMembers groups={data} onChange={reload} />} />
    </Routes>
  );
}
