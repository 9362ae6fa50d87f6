import type { ReactElement } from 'react';

const [WIDTH, HEIGHT] = [520, 300];
const [STEP_X, LOW_Y, HIGH_Y] = [90, 245, 115];

/** A damped loop after a step: it overshoots, then settles on the setpoint. */
function processValue(x: number): number {
  const time = Math.max(0, x - STEP_X) / 40;
  const error = Math.exp(-0.42 * time) * (Math.cos(1.15 * time) + 0.365 * Math.sin(1.15 * time));
  return HIGH_Y + (LOW_Y - HIGH_Y) * error;
}

const CURVE = Array.from({ length: WIDTH / 4 + 1 }, (_, step) => step * 4)
  .map((x) => `${x},${processValue(x).toFixed(1)}`)
  .join(' ');

const MOMENTS = [
  { x: STEP_X, label: 'Asked', shift: 32, colour: 'fill-warning' },
  { x: 199, label: 'Discussed', shift: -18, colour: 'fill-accent' },
  { x: 460, label: 'Answered', shift: -18, colour: 'fill-success' },
];

/** Decorative: the life of a question, drawn as a trend. */
export function StepResponse(): ReactElement {
  return (
    <div aria-hidden className="overflow-hidden rounded-xl border bg-surface shadow-sm">
      <div className="flex items-center gap-4 border-b px-4 py-2.5 font-mono text-xs text-muted">
        <span className="mr-auto">Trend</span>
        <span className="flex items-center gap-1.5">
          <span className="w-5 border-t-2 border-dashed border-line-strong" /> SP
        </span>
        <span className="flex items-center gap-1.5">
          <span className="w-5 border-t-2 border-accent" /> PV
        </span>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} className="w-full">
        <path
          d={[1, 2, 3, 4, 5, 6, 7]
            .map((line) => `M${line * 65} 0V${HEIGHT}M0 ${line * 65 - 15}H${WIDTH}`)
            .join('')}
          className="stroke-line/70"
        />
        <path
          d={`M0 ${LOW_Y}H${STEP_X}V${HIGH_Y}H${WIDTH}`}
          strokeDasharray="6 5"
          className="fill-none stroke-line-strong stroke-2"
        />
        <polyline points={CURVE} className="fill-none stroke-accent stroke-3" />
        {MOMENTS.map(({ x, label, shift, colour }) => (
          <g key={label} transform={`translate(${x} ${processValue(x)})`} className={colour}>
            <circle r={7} className="stroke-surface stroke-3" />
            <text y={shift} textAnchor="middle" className="text-base font-semibold">
              {label}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
