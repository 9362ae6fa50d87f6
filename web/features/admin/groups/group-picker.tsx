import { foldName } from '@common/names';
import { plural } from '@common/numbers';
import { GROUP_LIMITS } from '@common/schemas/groups';
import { Awaited } from '@web/shared/errors/load-failure';
import { CheckboxField, TextField } from '@web/ui/fields';
import { Skeleton } from '@web/ui/skeleton';
import { useState, type ReactElement } from 'react';
import { stillExisting, type LiveGroups } from './use-groups';

const MOST_WITHOUT_SEARCH = 10;

interface GroupPickerProps {
  label: string;
  groups: LiveGroups;
  chosen: number[];
  onChange: (chosen: number[]) => void;
}

export function GroupPicker({ label, groups, chosen, onChange }: GroupPickerProps): ReactElement {
  const [search, setSearch] = useState('');
  const { data: all, error, reload } = groups;
  if (!all) {
    return (
      <Awaited failure="Failed to load groups" error={error} onRetry={reload}>
        <Skeleton className="h-12" />
      </Awaited>
    );
  }
  if (all.length === 0) {
    return <p className="text-xs text-muted">There are no groups yet. Make them under Groups.</p>;
  }

  const hasSearch = all.length > MOST_WITHOUT_SEARCH;
  const wanted = hasSearch ? foldName(search.trim()) : '';
  const shown = all.filter(({ name }) => foldName(name).includes(wanted));
  const count = stillExisting(chosen, groups).length;
  const isFull = count >= GROUP_LIMITS.listed;
  const choose = (id: number, isChosen: boolean): void =>
    onChange(
      isChosen ? [...chosen, id].sort((a, b) => a - b) : chosen.filter((other) => other !== id),
    );

  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="text-sm font-medium">
        {label}
        {hasSearch && (
          <span className="font-normal text-muted">
            {' '}
            · {count} chosen{isFull && ', the most allowed'}
          </span>
        )}
      </legend>
      {hasSearch && (
        <TextField
          label="Search groups"
          isLabelHidden
          type="search"
          placeholder="Search groups"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            // Enter would send the form around it.
            if (event.key === 'Enter') event.preventDefault();
          }}
        />
      )}
      <div className="grid max-h-48 gap-x-4 gap-y-1 overflow-y-auto rounded-md border px-3 py-2 sm:grid-cols-2">
        {shown.map(({ id, name, memberCount }) => (
          <CheckboxField
            key={id}
            label={name}
            hint={plural(memberCount, 'member')}
            className="wrap-anywhere"
            checked={chosen.includes(id)}
            disabled={isFull && !chosen.includes(id)}
            onChange={({ target }) => choose(id, target.checked)}
          />
        ))}
        {shown.length === 0 && <p className="text-sm text-muted">No groups found</p>}
      </div>
    </fieldset>
  );
}
