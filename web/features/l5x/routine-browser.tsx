import { SelectField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';
import type { L5xExport, Routine } from './read-l5x';
import { RoutineView } from './routine-view';

export function RoutineBrowser({ logic }: { logic: L5xExport }): ReactElement {
  const { routines, operandLabels } = logic;
  const [chosen, setChosen] = useState(() =>
    Math.max(
      0,
      routines.findIndex((routine) => routine.kind !== 'unreadable'),
    ),
  );
  const routine = routines[chosen];
  const owners = [...new Set(routines.map(({ owner }) => owner))];
  const unreadable = routines.filter(({ kind }) => kind === 'unreadable');

  return (
    <div className="space-y-3">
      <SelectField
        label="Routine"
        className="max-w-md"
        value={chosen}
        onChange={(event) => setChosen(Number(event.target.value))}
      >
        {owners.map((owner) => (
          <optgroup key={owner} label={owner}>
            {routines.map(
              (option, index) =>
                option.owner === owner && (
                  <option key={index} value={index}>
                    {describe(option)}
                  </option>
                ),
            )}
          </optgroup>
        ))}
      </SelectField>
      {/* A fixed height keeps the list in place while one steps through the routines. */}
      <div
        key={chosen}
        role="region"
        aria-label={routine?.name}
        tabIndex={0}
        className="h-[60dvh] overflow-y-auto rounded-lg border [&_.code-block]:min-h-full [&_.code-block]:rounded-none [&_.code-block]:border-0 [&_pre]:max-h-none [&_pre]:whitespace-pre-wrap"
      >
        {routine && <RoutineView routine={routine} labels={operandLabels} />}
      </div>
      {unreadable.length > 0 && (
        <p className="text-xs wrap-anywhere text-muted">
          Cannot be drawn: {unreadable.map(describe).join(', ')}.
        </p>
      )}
    </div>
  );
}

function describe(routine: Routine): string {
  const readable = routine.kind === 'ladder' ? 'Ladder' : 'Structured Text';
  return `${routine.name} (${routine.kind === 'unreadable' ? routine.language : readable})`;
}
