import { isolate } from '@common/direction';
import type { Author } from '@common/schemas/author';
import type { Group } from '@common/schemas/groups';
import { setMembership } from '@web/data/api/groups';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { Button } from '@web/ui/button';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';

interface MembershipButtonProps {
  group: Group;
  member: Author;
  isMember: boolean;
  onChange: () => void;
}

/** Adds someone to the group, or removes them if they are in it. */
export function MembershipButton({
  group,
  member,
  isMember,
  onChange,
}: MembershipButtonProps): ReactElement {
  const label = isMember ? 'Remove' : 'Add';
  const { run, isBusy } = useAdminAction(
    () => setMembership(group.id, member.id, !isMember),
    `@${member.username} ${isMember ? 'removed from' : 'added to'} ${isolate(group.name)}`,
    onChange,
  );
  return (
    <Button
      size="sm"
      ignoresSecondClick
      variant={isMember ? 'ghost' : 'secondary'}
      icon={isMember ? undefined : Plus}
      aria-label={`${label} @${member.username}`}
      isBusy={isBusy}
      onClick={run}
    >
      {label}
    </Button>
  );
}
