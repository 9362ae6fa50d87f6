import { plural } from '@common/numbers';
import { BOOL } from '@common/plc/model/types';
import type { ReactElement } from 'react';
import type { Simulation } from './simulation';

const LANES = 8;
const SPAN_MS = 10_000;

/** The last seconds of each bit. Of many bits, it shows those that have changed. */
export function TimingChart({ simulation }: { simulation: Simulation }): ReactElement | null {
  const { tags, traces, state, speed } = simulation;
  const bits = tags.filter(({ type }) => type === BOOL);
  const changed = bits.filter(({ key }) => (traces.get(key)?.length ?? 0) > 1);
  const chosen = new Set([...new Set([...changed, ...bits])].slice(0, LANES));
  if (chosen.size === 0) return null;
  const span = SPAN_MS * speed;
  const xOf = (time: number): number =>
    Math.max(0, (100 * (time - Math.max(0, state.time - span))) / span);

  return (
    <figure className="col-span-full">
      <figcaption className="mb-1 flex justify-between text-xs text-muted">
        <span className="font-semibold">Timing</span>
        <span>{span / 1_000} s across</span>
      </figcaption>
      <div className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] items-center gap-x-2 gap-y-1">
        {bits
          .filter((tag) => chosen.has(tag))
          .map(({ key, name }) => {
            const trace = traces.get(key) ?? [];
            const start = xOf(trace[0]?.time ?? state.time);
            const line = `${trace.map(({ time, isOn }) => `H${xOf(time)}V${isOn ? 2 : 14}`).join('')}H${xOf(state.time)}`;
            return (
              <div key={key} className="contents">
                <span aria-hidden className="truncate font-mono text-xs text-muted">
                  {name}
                </span>
                <svg
                  role="img"
                  aria-label={`Timing: changed ${plural(Math.max(0, trace.length - 1), 'time')}, ${name}`}
                  viewBox="0 0 100 16"
                  preserveAspectRatio="none"
                  className="h-4 w-full rounded-xs bg-sunken"
                >
                  <path d={`M${start} 14${line}V14Z`} className="fill-success/25" />
                  <path
                    d={`M${start} ${trace[0]?.isOn ? 2 : 14}${line}`}
                    vectorEffect="non-scaling-stroke"
                    className="fill-none stroke-ink"
                  />
                </svg>
              </div>
            );
          })}
      </div>
    </figure>
  );
}
