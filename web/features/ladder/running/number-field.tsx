import { writeLiteral } from '@common/plc/model/literal';
import { elementary, REAL, type Typed } from '@common/plc/model/types';
import type { Watched } from '@common/plc/run/watch';
import { afterPause } from '@web/shared/typeahead/after-pause';
import { useEffect, useEffectEvent, useId, useState, type ReactElement } from 'react';
import { readValue } from './read-value';
import type { Simulation } from './simulation';

const CHOICES = ['SINT', 'INT', 'DINT', 'LINT', 'REAL', 'LREAL', 'TIME'];
const PAUSE_MS = 700;

interface NumberFieldProps {
  tag: Watched;
  typed: Typed | null;
  simulation: Simulation;
}

/** A value is set on Enter, on leaving the field or after a pause, and not digit by digit. */
export function NumberField({ tag, typed, simulation }: NumberFieldProps): ReactElement {
  const [draft, setDraft] = useState<string | null>(null);
  const [error, setError] = useState('');
  const errorId = useId();

  function apply(text: string): boolean {
    const asReal = tag.shape ? readValue(text, REAL) : '';
    const widens =
      typeof asReal === 'number' && !Number.isInteger(asReal) && tag.type.kind !== 'real';
    if (widens) simulation.setType(tag, REAL);
    const value = widens ? asReal : readValue(text, tag.type);
    setError(typeof value === 'string' ? value : '');
    if (typeof value !== 'string') simulation.setValue(tag.reference, value);
    return typeof value !== 'string';
  }
  const applyLater = useEffectEvent(apply);
  useEffect(() => {
    if (!draft) return;
    return afterPause(PAUSE_MS, () => applyLater(draft));
  }, [draft]);

  function finish(): void {
    if (draft !== null && apply(draft)) setDraft(null);
  }

  return (
    <div className="flex flex-col items-end gap-0.5">
      <div className="flex items-center gap-1">
        {tag.shape ? (
          <select
            aria-label={`Assumed type of ${tag.name}`}
            title="Its type is not declared here, so it is assumed"
            value={tag.type.name}
            onChange={({ target }) => simulation.setType(tag, elementary(target.value) ?? REAL)}
            className="h-7 rounded bg-surface text-xs text-muted"
          >
            {[...new Set([...CHOICES, tag.type.name])].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        ) : (
          <span className="text-xs whitespace-nowrap text-muted">{tag.type.name}</span>
        )}
        <input
          aria-label={tag.name}
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? errorId : undefined}
          autoComplete="off"
          spellCheck={false}
          value={draft ?? (typed ? writeLiteral(typed) : '?')}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setDraft(target.value)}
          onBlur={finish}
          onKeyDown={({ key }) => key === 'Enter' && finish()}
          className="control min-h-7! w-28! px-1.5! py-0! text-right font-mono"
        />
      </div>
      {error && (
        <p id={errorId} role="alert" className="max-w-44 text-right text-xs text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
