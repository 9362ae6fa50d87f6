import { plural } from '@common/numbers';
import type { ReactElement, ReactNode } from 'react';
import { formatSpan, formatZone } from './chart/format';
import { MOST_SHOWN } from './chart/view';
import { MINUTE } from './reading/times';
import type { Trend } from './reading/trend';

/** What the whole file covers, whatever part of it is in view. `children` stand beside the details. */
export function Facts({ trend, children }: { trend: Trend; children: ReactNode }): ReactElement {
  const { axis, span, pens, notes } = trend;
  const readings = pens.reduce((sum, { x }) => sum + x.length, 0);
  const shift = (axis.offset ?? 0) * MINUTE;
  return (
    <div className="pl-1 wrap-anywhere">
      <p className="text-[0.8125rem] font-medium lg:pt-1.5">
        {axis.kind === 'number' && `${axis.name} `}
        {formatSpan(axis, span)} {formatZone(axis)}
      </p>
      <div className="flex items-center justify-between gap-2">
        <div className="space-y-0.5 py-0.5 text-xs text-muted">
          {shift !== 0 && (
            <p>In UTC, {formatSpan(axis, { from: span.from - shift, to: span.to - shift })}</p>
          )}
          <p>
            {plural(readings, 'reading')} of {plural(pens.length, 'pen')}.
            {pens.length > MOST_SHOWN && ` Up to ${MOST_SHOWN} are drawn at once.`}
          </p>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}
