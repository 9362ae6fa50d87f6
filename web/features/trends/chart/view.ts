import { MINUTE, SECOND } from '../reading/times';
import type { Pen, Span, Trend } from '../reading/trend';

export const MOST_SHOWN = 32;
const FIRST_SHOWN = 12;

/** What a reader is looking at. A link carries all of it. */
export interface View {
  pens: number[];
  /** Null for the whole. */
  span: Span | null;
  /** None, one or two. */
  cursors: number[];
  sharesScale: boolean;
}

export function firstView({ pens }: Trend): View {
  const withReadings = pens.flatMap(({ min }, index) => (Number.isNaN(min) ? [] : [index]));
  return { pens: withReadings.slice(0, FIRST_SHOWN), span: null, cursors: [], sharesScale: false };
}

export function shownPens({ pens }: Trend, view: View): Pen[] {
  return view.pens.flatMap((index) => pens[index] ?? []);
}

/** A lone reading gets some room on each side. */
export function wholeSpan({ span, axis }: Trend): Span {
  const room = span.from < span.to ? 0 : axis.kind === 'number' ? 1 : SECOND;
  return { from: span.from - room, to: span.to + room };
}

/** Moves a span into the trend, and widens one that is too short to label. Null for the whole. */
export function fitted(trend: Trend, wanted: Span): Span | null {
  const { from, to } = wholeSpan(trend);
  const shortest =
    trend.axis.kind === 'number' ? Math.max((to - from) / 1e7, Math.abs(to) / 1e12) : 10;
  const length = Math.max(wanted.to - wanted.from, shortest);
  if (length >= to - from) return null;
  const start = Math.min(Math.max((wanted.from + wanted.to - length) / 2, from), to - length);
  if (trend.axis.kind === 'number') return { from: start, to: start + length };
  // A part of some minutes reads better in whole seconds.
  const grain = length > 5 * MINUTE ? SECOND : 1;
  const round = (time: number): number => Math.round(time / grain) * grain;
  return { from: Math.max(from, round(start)), to: Math.min(to, round(start) + round(length)) };
}

/** The place that lies a share of the way along a span. */
export function along({ from, to }: Span, share: number): number {
  return from + (to - from) * share;
}

export function shareOf({ from, to }: Span, x: number): number {
  return (x - from) / (to - from);
}

/** The place at `share` stays where it is. A factor below 1 zooms in. */
export function zoomed(span: Span, factor: number, share = 0.5): Span {
  return { from: along(span, share * (1 - factor)), to: along(span, share + (1 - share) * factor) };
}

export function panned(span: Span, share: number): Span {
  return { from: along(span, share), to: along(span, 1 + share) };
}

/** The first two go where they are put. After that, the nearer one moves. */
export function withCursor(cursors: number[], x: number): number[] {
  const [a, b] = cursors;
  if (a === undefined || b === undefined) return a === x ? cursors : [...cursors, x];
  return Math.abs(x - a) < Math.abs(x - b) ? [x, b] : [a, x];
}
