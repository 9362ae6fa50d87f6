import { can } from '@common/abilities';
import type { MemberQuery, PageQuery } from '@common/schemas/moderation';
import { fetchMembers } from '@web/data/api/moderation';
import { useEntryState } from '@web/data/entry-memory';
import { useUser } from '@web/data/session';
import { PagedList } from '@web/shared/lists/paged-list';
import { useSettled } from '@web/shared/typeahead/use-settled';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { SelectField, TextField } from '@web/ui/fields';
import { Users } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import { MemberMenu } from './member-menu';
import { MemberRow } from './member-row';

export function MemberList(): ReactElement {
  const user = useUser();
  const [typed, setTyped] = useEntryState('member search', '');
  const search = useSettled(typed);
  const [only, setOnly] = useEntryState<MemberQuery['only']>('member filter', undefined);
  const selection = `${only ?? ''} ${search}`;
  const read = useCallback(
    (page: PageQuery) => fetchMembers({ ...page, search, only }),
    [search, only],
  );

  return (
    <Card as="section">
      <CardHeader title="Members">
        <div className="flex flex-wrap gap-2 max-sm:w-full">
          <TextField
            label="Search members"
            isLabelHidden
            type="search"
            placeholder={can(user, 'member.manage') ? 'Name or e-mail' : 'Username'}
            className="grow basis-44 sm:w-64 sm:basis-auto"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <SelectField
            label="Show"
            className="grow"
            isLabelHidden
            value={only ?? ''}
            onChange={({ target }) => setOnly((target.value || undefined) as MemberQuery['only'])}
          >
            <option value="">Everyone</option>
            <option value="admins">Admins</option>
            <option value="moderators">Moderators</option>
            <option value="banned">Banned</option>
          </SelectField>
        </div>
      </CardHeader>
      <PagedList
        key={selection}
        selection={selection}
        name="members"
        read={read}
        failure="Failed to load members"
        empty={<EmptyState icon={Users} title="No members found" />}
      >
        {(member, reload) => (
          <MemberRow member={member}>
            <MemberMenu member={member} onChange={reload} />
          </MemberRow>
        )}
      </PagedList>
    </Card>
  );
}
