import type { ReactElement } from 'react';
import { create } from 'zustand';
import { formatAge, formatMoment } from './format';

// One clock for the whole page; a time re-renders only when its words change.
const useClock = create(() => ({ now: Date.now() }));
setInterval(() => useClock.setState({ now: Date.now() }), 20_000);

export function RelativeTime({
  date,
  className,
}: {
  date: string;
  className?: string;
}): ReactElement {
  const age = useClock(({ now }) => formatAge(date, now));
  const time = Date.parse(date);
  return (
    <time
      dateTime={date}
      title={Number.isNaN(time) ? undefined : formatMoment(date)}
      className={className}
    >
      {age}
    </time>
  );
}
