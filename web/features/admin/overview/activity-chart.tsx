import type { ActivityHour } from '@common/schemas/stats';
import { formatCount, plural } from '@web/ui/format';
import type { ReactElement } from 'react';

const [TOP, BASELINE] = [8, 120];
const HOURS_PER_LABEL = 6;

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const timeOf = (hour: ActivityHour): string => clock.format(Date.parse(hour.start));

function describe(hour: ActivityHour): string {
  return `${timeOf(hour)}: ${plural(hour.posts, 'post')}, ${plural(hour.replies, 'reply', 'replies')}`;
}

/** Stacked bars. Widths are percentages and heights pixels, so the text keeps its size on a phone. */
export function ActivityChart({ hours }: { hours: ActivityHour[] }): ReactElement {
  // Even, so that the middle line stands for a whole number.
  const ceiling = 2 * Math.ceil(Math.max(4, ...hours.map((hour) => hour.posts + hour.replies)) / 2);
  const heightOf = (count: number): number => (count / ceiling) * (BASELINE - TOP);
  const across = (slots: number): string => `${(100 * slots) / hours.length}%`;
  const busyHours = hours.filter((hour) => hour.posts + hour.replies > 0);

  return (
    <div className="pl-8">
      <svg
        role="img"
        aria-label={`Posts and replies by the hour. ${busyHours.map(describe).join('; ') || 'None.'}`}
        className="h-36 w-full overflow-visible fill-muted text-[0.6875rem] tabular-nums"
      >
        {[0, ceiling / 2, ceiling].map((count) => (
          <g key={count} transform={`translate(0 ${BASELINE - heightOf(count)})`}>
            <line x2="100%" className="stroke-line" />
            <text x={-8} y={4} textAnchor="end">
              {formatCount(count)}
            </text>
          </g>
        ))}
        {hours.map((hour, slot) => {
          const bar = { x: across(slot + 0.15), width: across(0.7) };
          return (
            <g key={hour.start}>
              <title>{describe(hour)}</title>
              <rect
                {...bar}
                y={BASELINE - heightOf(hour.posts)}
                height={heightOf(hour.posts)}
                className="fill-accent"
              />
              <rect
                {...bar}
                y={BASELINE - heightOf(hour.posts + hour.replies)}
                height={heightOf(hour.replies)}
                className="fill-line-strong"
              />
              {slot % HOURS_PER_LABEL === 0 && (
                <text x={bar.x} y={BASELINE + 18}>
                  {timeOf(hour)}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
