import { plural } from '@common/numbers';
import type { Group } from '@common/schemas/groups';
import type { PageQuery } from '@common/schemas/moderation';
import { fetchMembers } from '@web/data/api/moderation';
import { MemberRow } from '@web/features/moderation/member-row';
import { PagedList, type ListHandle } from '@web/shared/lists/paged-list';
import { Button, LinkButton } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { ArrowLeft, UserPlus, UsersRound } from 'lucide-react';
import { useCallback, useRef, useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { AddMembersDialog } from './add-members-dialog';
import { MembershipButton } from './membership-button';

export function GroupMembers({
  groups,
  onChange,
}: {
  groups: Group[];
  onChange: () => void;
}): ReactElement {
  const groupId = Number(useParams().id);
  const group = groups.find(({ id }) => id === groupId);
  const list = useRef<ListHandle>(null);
  const [isAdding, setIsAdding] = useState(false);
  const read = useCallback((page: PageQuery) => fetchMembers({ ...page, groupId }), [groupId]);

  function reload(): void {
    list.current?.reload();
    onChange();
  }

  return (
    <div className="space-y-2">
      <LinkButton to="/admin/groups" variant="ghost" size="sm" icon={ArrowLeft} className="-ml-2">
        All Groups
      </LinkButton>
      {group ? (
        <Card as="section">
          <CardHeader
            title={
              <>
                <bdi className="wrap-anywhere">{group.name}</bdi>{' '}
                <span className="ml-1 text-sm font-normal whitespace-nowrap text-muted">
                  {plural(group.memberCount, 'member')}
                </span>
              </>
            }
          >
            <Button size="sm" icon={UserPlus} onClick={() => setIsAdding(true)}>
              Add Members
            </Button>
          </CardHeader>
          <PagedList
            ref={list}
            key={groupId}
            name="members"
            read={read}
            failure="Failed to load members"
            empty={
              <EmptyState
                icon={UsersRound}
                title="No members yet"
                description="Add people who have an account, or make an invitation that carries this group."
              />
            }
          >
            {(member) => (
              <MemberRow member={member}>
                <MembershipButton group={group} member={member} isMember onChange={reload} />
              </MemberRow>
            )}
          </PagedList>
          {isAdding && (
            <AddMembersDialog group={group} onChange={reload} onClose={() => setIsAdding(false)} />
          )}
        </Card>
      ) : (
        <Card>
          <EmptyState
            icon={UsersRound}
            title="Group not found"
            description="It may have been deleted."
          />
        </Card>
      )}
    </div>
  );
}
