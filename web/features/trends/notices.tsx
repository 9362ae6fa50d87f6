import { plural } from '@common/numbers';
import { RadioField } from '@web/ui/fields';
import { useId, type ReactElement } from 'react';
import type { Conventions, Trend } from './reading/trend';

interface NoticesProps {
  trend: Trend;
  chosen: Partial<Conventions>;
  onChoose: (chosen: Partial<Conventions>) => void;
}

const NOTICE = 'rounded-md bg-warning-soft px-3 py-1.5 text-sm';

/** All that makes the plot less than certain: what the file leaves open, and what was left out. */
export function Notices({ trend, chosen, onChoose }: NoticesProps): ReactElement {
  const id = useId();
  const { count, first } = trend.problems;
  return (
    <div className="space-y-1.5 empty:hidden">
      {trend.questions.map(({ about, text, options }) => {
        const isOffered = options.some(({ value }) => value === chosen[about]);
        const answer = isOffered ? chosen[about] : trend.conventions[about];
        return (
          <div
            key={about}
            role="radiogroup"
            aria-labelledby={id + about}
            className={`${NOTICE} flex flex-wrap items-center gap-x-4`}
          >
            <span id={id + about}>{text}</span>
            {options.map(({ value, label }) => (
              <RadioField
                key={value}
                name={id + about}
                label={label}
                checked={value === answer}
                onChange={() => onChoose({ ...chosen, [about]: value })}
              />
            ))}
          </div>
        );
      })}
      {count > 0 && (
        <details className={NOTICE}>
          <summary>
            {plural(count, 'row was', 'rows were')} not understood: {count === 1 ? 'row' : 'rows'}{' '}
            {first
              .slice(0, 3)
              .map(({ row }) => row)
              .join(', ')}
            {count > 3 && ' and more'}
          </summary>
          <ul tabIndex={0} className="mt-1 max-h-32 overflow-y-auto wrap-anywhere">
            {first.map(({ row, reason }) => (
              <li key={row}>
                <span className="font-medium">Row {row}:</span> {reason}
              </li>
            ))}
            {count > first.length && <li>And {plural(count - first.length, 'more', 'more')}.</li>}
          </ul>
        </details>
      )}
    </div>
  );
}
