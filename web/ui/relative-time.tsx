import type { ReactElement } from 'react';
import { create } from 'zustand';
import { formatAge } from './format';

// One clock for the whole page; a time re-renders only when its words change.
const useClock = create(() => ({ now: Date.now() }));
setInterval(() => useClock.setState({ now: Date.now() }), 20_000);

const exact = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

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
      title={Number.isNaN(time) ? undefined : exact.format(time)}
      className={className}
    >
      {age}
    </time>
  );
}
