import { describeAssumptions, describeSkipped, describeStandIn } from '@common/plc/run/caveats';
import { TextField } from '@web/ui/fields';
import { Notice } from '@web/ui/notice';
import { useMemo, useState, type ReactElement } from 'react';
import type { Simulation } from './simulation';
import { TagTable } from './tag-table';
import { TimingChart } from './timing-chart';

export { createSimulation } from './simulation';

const FEW_TAGS = 24;
const NAMED_AT_ONCE = 6;

/** The tags of running logic, their timing, and all that the reader should know of the simulation. */
export function RunPanel({ simulation }: { simulation: Simulation }): ReactElement {
  const { program, tags, state } = simulation;
  const [filter, setFilter] = useState('');
  const skipped = useMemo(() => describeSkipped(program), [program]);
  const standIn = useMemo(() => describeStandIn(program), [program]);
  const assumptions = useMemo(() => describeAssumptions(program, tags), [program, tags]);
  const [inputs, outputs] = useMemo(() => {
    const wanted = filter.trim().toLowerCase();
    const found = tags.filter(({ name, description }) =>
      `${name} ${description ?? ''}`.toLowerCase().includes(wanted),
    );
    return [
      found.filter(({ isWritten }) => !isWritten),
      found.filter(({ isWritten }) => isWritten),
    ];
  }, [tags, filter]);

  return (
    <div className="@container space-y-3 p-3">
      <p className="text-xs text-muted">
        This is a simulation in your browser, by the rules of {program.rules.name}. It is no test of
        a real machine.
      </p>
      {state.halt && (
        <Notice role="alert" tone="danger">
          <strong>Stopped.</strong> {state.halt}
        </Notice>
      )}
      {skipped.length > 0 && (
        <Notice role="note">
          <strong>Not simulated:</strong> {skipped.slice(0, NAMED_AT_ONCE).join('; ')}. {standIn}
          {skipped.length > NAMED_AT_ONCE && (
            <details>
              <summary className="py-1">And {skipped.length - NAMED_AT_ONCE} more</summary>
              {skipped.slice(NAMED_AT_ONCE).join('; ')}.
            </details>
          )}
        </Notice>
      )}
      {assumptions.map((sentence) => (
        <Notice key={sentence}>{sentence}</Notice>
      ))}
      {tags.length > FEW_TAGS && (
        <TextField
          label="Find a tag"
          isLabelHidden
          type="search"
          placeholder="Find a tag"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <div className="grid items-start gap-x-6 gap-y-3 @xl:grid-cols-2">
        <TagTable caption="Inputs" tags={inputs} simulation={simulation} />
        <TagTable caption="Written by the logic" tags={outputs} simulation={simulation} />
        <TimingChart simulation={simulation} />
      </div>
      {/* Under the tags, so that one which turns up moves nothing that is being pressed. */}
      <div role="status" className="space-y-1 empty:hidden">
        {state.warnings.map((sentence) => (
          <Notice key={sentence}>{sentence}</Notice>
        ))}
      </div>
    </div>
  );
}
