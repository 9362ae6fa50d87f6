import type { ReactElement } from 'react';
import { formatCount } from './format';

const [TOP, BASELINE] = [8, 120];
/** As many as fit on a phone. */
const MOST_LABELS = 4;
/** So that the bars of a short series do not grow fat. */
const FEWEST_SLOTS = 14;
const FILLS = ['fill-accent', 'fill-line-strong'];

export interface Bar {
  /** Its place on the axis, such as a time. */
  label: string;
  /** One or two, stacked. */
  counts: number[];
  /** What it says in words. */
  description: string;
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

/** The top of the scale, such that its middle line stands for a round number. */
function ceilingFor(highest: number): number {
  const step = 10 ** Math.floor(Math.log10(highest / 2));
  return 2 * step * Math.ceil(highest / 2 / step);
}

/** Widths are percentages and heights pixels, so the text keeps its size on a phone. */
export function BarChart({ title, bars }: { title: string; bars: Bar[] }): ReactElement {
  const ceiling = ceilingFor(Math.max(4, ...bars.map(({ counts }) => sum(counts))));
  const heightOf = (count: number): number => (count / ceiling) * (BASELINE - TOP);
  const slots = Math.max(FEWEST_SLOTS, bars.length);
  const across = (width: number): string => `${(100 * width) / slots}%`;
  const told = bars.filter(({ counts }) => sum(counts) > 0).map(({ description }) => description);

  return (
    <div className="pl-8">
      <svg
        role="img"
        aria-label={`${title}. ${told.join('; ') || 'None.'}`}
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
        {bars.map(({ label, counts, description }, slot) => (
          <g key={slot}>
            <title>{description}</title>
            <rect x={across(slot)} width={across(1)} height={BASELINE} fill="transparent" />
            {counts.map((count, layer) => (
              <rect
                key={layer}
                x={across(slot + 0.15)}
                width={across(0.7)}
                y={BASELINE - heightOf(sum(counts.slice(0, layer + 1)))}
                height={heightOf(count)}
                className={FILLS[layer]}
              />
            ))}
            {slot % Math.ceil(slots / MOST_LABELS) === 0 && (
              <text x={across(slot + 0.15)} y={BASELINE + 18}>
                {label}
              </text>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
