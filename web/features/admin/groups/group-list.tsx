import { plural } from '@common/numbers';
import type { Group } from '@common/schemas/groups';
import type { Section } from '@common/schemas/sections';
import { useSections } from '@web/data/api/use-sections';
import { EditButtons } from '@web/shared/lists/edit-buttons';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { Plus, UsersRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DeleteGroupDialog } from './delete-group-dialog';
import { GroupDialog } from './group-dialog';
import { labelsOf, placesListing } from './sections-of-group';

export function GroupList({
  groups,
  onChange,
}: {
  groups: Group[];
  onChange: () => void;
}): ReactElement {
  const tree = useSections() ?? [];
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Card as="section">
      <CardHeader title="Groups">
        <Button size="sm" icon={Plus} onClick={() => setIsAdding(true)}>
          Add Group
        </Button>
      </CardHeader>
      {groups.length === 0 && (
        <EmptyState
          icon={UsersRound}
          title="No groups"
          description="Make one for your staff or for a customer. Then edit a section, and choose the group as its readers."
        />
      )}
      <ul className="divide-y">
        {groups.map((group) => (
          <GroupRow key={group.id} group={group} tree={tree} onChange={onChange} />
        ))}
      </ul>
      {isAdding && <GroupDialog onSaved={onChange} onClose={() => setIsAdding(false)} />}
    </Card>
  );
}

interface GroupRowProps {
  group: Group;
  tree: Section[];
  onChange: () => void;
}

function GroupRow({ group, tree, onChange }: GroupRowProps): ReactElement {
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const places = placesListing(tree, group.id);
  return (
    <li className="flex items-center gap-3 px-4 py-3 text-sm sm:px-5">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <Link to={`/admin/groups/${group.id}`} className="leading-6 font-medium link">
          <bdi>{group.name}</bdi>
        </Link>
        <p className="text-xs leading-5 text-muted">
          {plural(group.memberCount, 'member')} ·{' '}
          {places.length > 0 ? `chosen for ${labelsOf(places)}` : 'chosen for no section'}
        </p>
      </div>
      <EditButtons
        name={group.name}
        onEdit={() => setDialog('edit')}
        onDelete={() => setDialog('delete')}
      />
      {dialog === 'edit' && <GroupDialog group={group} onSaved={onChange} onClose={close} />}
      {dialog === 'delete' && (
        <DeleteGroupDialog group={group} places={places} onDeleted={onChange} onClose={close} />
      )}
    </li>
  );
}
