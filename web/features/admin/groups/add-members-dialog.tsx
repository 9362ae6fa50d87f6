import { isolate } from '@common/direction';
import type { Group } from '@common/schemas/groups';
import type { ManagedMember } from '@common/schemas/moderation';
import { messageOf } from '@web/data/api-error';
import { fetchMembers } from '@web/data/api/moderation';
import { useTypeahead } from '@web/shared/typeahead/use-typeahead';
import { Avatar } from '@web/ui/avatar';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { TextField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';
import { MembershipButton } from './membership-button';

const MOST_SHOWN = 20;

interface Found {
  members: ManagedMember[];
  /** Why the list is empty or cut short. */
  note?: string;
}

async function find(search: string, signal: AbortSignal): Promise<Found> {
  try {
    const { items, total } = await fetchMembers({ search, limit: MOST_SHOWN }, signal);
    if (total === 0) return { members: [], note: 'No members found' };
    const more = total - items.length;
    return {
      members: items,
      note: more > 0 ? `And ${more} more. Type more to find them.` : undefined,
    };
  } catch (error) {
    return { members: [], note: messageOf(error, 'Failed to load members') };
  }
}

interface AddMembersDialogProps {
  group: Group;
  onChange: () => void;
  onClose: () => void;
}

export function AddMembersDialog({
  group,
  onChange,
  onClose,
}: AddMembersDialogProps): ReactElement {
  const [search, setSearch] = useState('');
  const found = useTypeahead(search.trim(), find);
  // What was done here, by the member's id. It is newer than the answer of the search.
  const [changed, setChanged] = useState<Record<number, boolean>>({});

  function row(member: ManagedMember): ReactElement {
    const isMember = changed[member.id] ?? member.groupIds.includes(group.id);
    return (
      <li key={member.id} className="flex items-center gap-3 px-3 py-2 text-sm">
        <Avatar member={member} size="sm" />
        <div className="min-w-0 flex-1 wrap-anywhere">
          <bdi className="font-medium">@{member.username}</bdi>
          <p className="text-xs text-muted">{member.email}</p>
        </div>
        <MembershipButton
          group={group}
          member={member}
          isMember={isMember}
          onChange={() => {
            setChanged((before) => ({ ...before, [member.id]: !isMember }));
            onChange();
          }}
        />
      </li>
    );
  }

  return (
    <Dialog
      title="Add Members"
      description={`Whoever joins "${isolate(group.name)}" can read its sections at once.`}
      onClose={onClose}
    >
      <TextField
        label="Search members"
        type="search"
        placeholder="Name or e-mail"
        autoComplete="off"
        data-autofocus
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {/* Its height is fixed, so that the dialog stays still while one types. */}
      <div className="mt-3 h-72 overflow-y-auto rounded-md border">
        <ul className="divide-y">{found?.members.map(row)}</ul>
        <p role="status" className="p-3 text-center text-sm text-muted empty:p-0">
          {found?.note}
        </p>
      </div>
      <DialogActions>
        <Button onClick={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}
