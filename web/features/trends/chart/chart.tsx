import { useMemo, type KeyboardEvent, type ReactElement } from 'react';
import { nearestTime } from '../reading/lookup';
import type { GetLines } from '../reading/messages';
import type { Span, Trend } from '../reading/trend';
import { Cursor } from './cursor';
import { LaneHeadings } from './lane-headings';
import { lanesOf } from './lanes';
import { Plot } from './plot';
import { MARGINS } from './plot-options';
import { useGestures } from './use-gestures';
import { useLines } from './use-lines';
import { useSize } from './use-size';
import { useWheel } from './use-wheel';
import {
  fitted,
  panned,
  shareOf,
  shownPens,
  wholeSpan,
  withCursor,
  zoomed,
  type View,
} from './view';
import { AXIS_HEIGHT, XAxis } from './x-axis';
import { xTicksOf } from './x-ticks';

interface ChartProps {
  trend: Trend;
  getLines: GetLines;
  view: View;
  onChange: (change: Partial<View>) => void;
  /** The time of the reading under the mouse. */
  hover: number | undefined;
  onHover: (x: number | undefined) => void;
}

const KEYS: Record<string, (span: Span) => Span> = {
  '+': (span) => zoomed(span, 0.5),
  '=': (span) => zoomed(span, 0.5),
  '-': (span) => zoomed(span, 2),
  '0': () => ({ from: -Infinity, to: Infinity }),
  ArrowLeft: (span) => panned(span, -0.2),
  ArrowRight: (span) => panned(span, 0.2),
};

const percent = (share: number): string => `${share * 100}%`;

/** The lanes, with all that a pointer or a key does to them. It fills its parent. */
export function Chart({
  trend,
  getLines,
  view,
  onChange,
  hover,
  onHover,
}: ChartProps): ReactElement {
  const { pens, cursors, sharesScale } = view;
  const [measure, { width, height }] = useSize();
  const span = useMemo(() => view.span ?? wholeSpan(trend), [view.span, trend]);
  const lanes = useMemo(
    () =>
      lanesOf(trend.pens, pens, sharesScale, {
        width: width - MARGINS.left,
        height: height - AXIS_HEIGHT,
      }),
    [trend, pens, sharesScale, width, height],
  );
  const lines = useLines(
    getLines,
    useMemo(() => ({ pens, span, columns: width }), [pens, span, width]),
  );
  const xTicks = useMemo(
    () => xTicksOf(trend.axis, span, width - MARGINS.left),
    [trend, span, width],
  );
  const shown = shownPens(trend, view);
  const onSpan = (wanted: Span): void => onChange({ span: fitted(trend, wanted) });
  const { selection, handlers } = useGestures(span, {
    onSpan,
    onPoint: (x) => onChange({ cursors: withCursor(cursors, nearestTime(shown, x) ?? x) }),
    onHover: (x) => onHover(x === null ? undefined : nearestTime(shown, x)),
  });

  const area = useWheel(
    span,
    onSpan,
    lanes.reduce((sum, lane) => sum + lane.height, AXIS_HEIGHT) > height,
  );

  function onKeyDown(event: KeyboardEvent): void {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onHover(undefined);
    onSpan(move(span));
  }

  const hoverShare = hover === undefined ? -1 : shareOf(span, hover);
  return (
    <div
      ref={measure}
      role="group"
      tabIndex={0}
      aria-label="Plot. Plus and minus zoom, the arrows move, and 0 shows all."
      onKeyDown={onKeyDown}
      className="h-full [scrollbar-gutter:stable] overflow-x-hidden overflow-y-auto -outline-offset-2"
    >
      {pens.length === 0 && (
        <p className="p-12 text-center text-sm text-muted">No pen is switched on.</p>
      )}
      <div className="relative select-none" hidden={pens.length === 0}>
        {lines && pens.length > 0 && (
          <Plot lanes={lanes} lines={lines} span={span} xTicks={xTicks} width={width} />
        )}
        <div
          ref={area}
          {...handlers}
          style={MARGINS}
          className="absolute inset-y-0 cursor-crosshair touch-pan-y"
        >
          {selection && (
            <div
              style={{ left: percent(selection.from), right: percent(1 - selection.to) }}
              className="absolute inset-y-0 border-x border-accent bg-accent/15"
            />
          )}
          {hoverShare >= 0 && hoverShare <= 1 && (
            <div
              style={{ left: percent(hoverShare) }}
              className="absolute inset-y-0 border-l border-dashed border-line-strong"
            />
          )}
          {cursors.map((x, at) => (
            <Cursor
              key={at}
              name={at === 0 ? 'A' : 'B'}
              x={x}
              span={span}
              axis={trend.axis}
              pens={shown}
              onMove={(moved) => onChange({ cursors: cursors.with(at, moved) })}
            />
          ))}
          <LaneHeadings lanes={lanes} pens={trend.pens} x={hover ?? cursors[0]} />
        </div>
      </div>
      {pens.length > 0 && <XAxis ticks={xTicks} span={span} />}
    </div>
  );
}
