import { addDays, isDay, today } from '@common/days';
import type { FeedView } from '@web/shared/paths/feed-view';
import { TextField } from '@web/ui/fields';
import { startTransition, useState, type ReactElement } from 'react';
import { FilterSelect } from './filter-select';

type Days = Pick<FeedView, 'from' | 'to'>;

const PERIODS = [
  { label: 'Past week', days: 7 },
  { label: 'Past month', days: 31 },
  { label: 'Past year', days: 365 },
];
const RANGE = 'range';
/** A year is typed digit by digit, and the browser reports 0002, 0020 and 0202 on the way. */
const FIRST_DAY = '1000-01-01';

interface DayFieldProps {
  label: string;
  day: string | undefined;
  error?: string;
  onChange: (day: string | undefined) => void;
}

function DayField({ label, day, error, onChange }: DayFieldProps): ReactElement {
  const [draft, setDraft] = useState({ of: day, text: day ?? '' });
  if (draft.of !== day) setDraft({ of: day, text: day ?? '' });
  return (
    <TextField
      type="date"
      label={label}
      max="9999-12-31"
      error={error}
      value={draft.text}
      className="grow basis-0 sm:max-w-44"
      onChange={({ target: { value } }) => {
        setDraft({ of: day, text: value });
        if (value === '') onChange(undefined);
        else if (isDay(value) && value >= FIRST_DAY) onChange(value);
      }}
    />
  );
}

/** A recent period, or any days. Either way the address holds days, so a link keeps its meaning. */
export function DateFilter({
  from,
  to,
  onChange,
}: Days & { onChange: (days: Days) => void }): ReactElement {
  const periods = PERIODS.map(({ label, days }) => ({ label, from: addDays(today(), -days) }));
  const isRecent = !to && periods.some((period) => period.from === from);
  const isSet = Boolean(from ?? to);
  /** The days at which the fields were last in use. They stay open until something else changes those. */
  const [edited, setEdited] = useState<Days>();
  const isEditing = edited !== undefined && edited.from === from && edited.to === to;
  const isRange = isEditing || (isSet && !isRecent);

  function edit(days: Days): void {
    // The address changes in a transition, and the fields must not close for the moment between.
    startTransition(() => {
      setEdited(days);
      onChange(days);
    });
  }

  function choose(value: string): void {
    setEdited(value === RANGE ? { from, to } : undefined);
    if (value !== RANGE) onChange({ from: value || undefined, to: undefined });
  }

  return (
    <>
      <FilterSelect
        label="Date"
        value={isRange ? RANGE : (from ?? '')}
        onChange={choose}
        className="basis-32"
      >
        {periods.map((period) => (
          <option key={period.label} value={period.from}>
            {period.label}
          </option>
        ))}
        <option value={RANGE}>Between…</option>
      </FilterSelect>
      {isRange && (
        <div className="flex w-full gap-2 sm:justify-end">
          <DayField label="From" day={from} onChange={(day) => edit({ from: day, to })} />
          <DayField
            label="To"
            day={to}
            error={from && to && to < from ? 'This is before the first day' : undefined}
            onChange={(day) => edit({ from, to: day })}
          />
        </div>
      )}
    </>
  );
}
