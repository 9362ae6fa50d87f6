import { isolate } from '@common/direction';
import { readersOf } from '@common/readers';
import type { Section } from '@common/schemas/sections';
import { useSite } from '@web/data/site';
import { RadioField } from '@web/ui/fields';
import { LockKeyhole } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { GroupPicker } from '../groups/group-picker';
import { stillExisting, type LiveGroups } from '../groups/use-groups';
import { describeReaders } from './readers';

interface ReadersFieldProps {
  parent: Section | undefined;
  groups: LiveGroups;
  /** Null for everyone. */
  value: number[] | null;
  onChange: (value: number[] | null) => void;
}

export function ReadersField({ parent, groups, value, onChange }: ReadersFieldProps): ReactElement {
  const { isPrivate: needsSignIn } = useSite();
  // Kept while "everyone" is chosen, so that going back does not lose the ticks.
  const [chosen, setChosen] = useState(value ?? []);
  const options = [
    {
      isPrivate: false,
      label: parent?.isPrivate ? 'Everyone who reads its parent' : 'Everyone',
      hint: !parent?.isPrivate && (needsSignIn ? 'Every member of the forum.' : 'Guests too.'),
    },
    {
      isPrivate: true,
      label: 'Admins and chosen groups',
      hint: 'Nobody else sees it or its threads, not even moderators.',
    },
  ];

  function choose(ids: number[]): void {
    setChosen(ids);
    onChange(ids);
  }

  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="text-sm font-medium">Who reads it</legend>
      {options.map(({ isPrivate, label, hint }) => (
        <RadioField
          key={String(isPrivate)}
          name="readers"
          label={label}
          hint={hint}
          checked={isPrivate === (value !== null)}
          onChange={() => onChange(isPrivate ? chosen : null)}
        />
      ))}
      {value && (
        <div className="pb-1.5 pl-6.5">
          <GroupPicker label="Groups" groups={groups} chosen={value} onChange={choose} />
        </div>
      )}
      {(value ?? parent?.readGroupIds) && (
        <p
          role="status"
          className="flex gap-2 rounded-md bg-sunken px-3 py-2 text-sm wrap-anywhere"
        >
          <LockKeyhole aria-hidden className="mt-0.5 size-4 shrink-0 text-muted" />
          <span>
            {describeReaders(
              readersOf(
                {
                  parentId: parent?.id ?? null,
                  readGroupIds: value && stillExisting(value, groups),
                },
                parent ? [parent] : [],
              ),
              groups.data,
            )}
            {parent?.isPrivate && (
              <span className="mt-1 block text-xs text-muted">
                {`"${isolate(parent.name)}" is private. A subsection can have fewer readers than its parent, but never more.`}
              </span>
            )}
          </span>
        </p>
      )}
    </fieldset>
  );
}
