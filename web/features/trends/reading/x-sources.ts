import { isTimeKind, looseNumber } from './cell-kind';
import { namesCounter, namesDate, namesMilliseconds, namesSample, namesTime } from './names';
import type { Column } from './outline';
import { countDistinct } from './rows';
import { DAY, SECOND } from './times';

/** How a number counts time since some day. */
interface Epoch {
  least: number;
  most: number;
  milliseconds: number;
  origin: number;
  isUtc: boolean;
}

/** Where a row says when it was taken. */
export type XSource = { column: Column } & (
  | { kind: 'moment'; clock?: Column; milliseconds?: Column }
  | { kind: 'clock' }
  | { kind: 'epoch'; epoch: Epoch }
  | { kind: 'number'; isGuess: boolean }
);

const UNIX: Epoch[] = [1, 1e3, 1e6, 1e9].map((perSecond) => ({
  least: 6e8 * perSecond,
  most: 4e9 * perSecond,
  milliseconds: SECOND / perSecond,
  origin: 0,
  isUtc: true,
}));
const WINDOWS = {
  least: 1.2e17,
  most: 1.5e17,
  milliseconds: 1e-4,
  origin: Date.UTC(1601, 0),
  isUtc: true,
};
const EXCEL = {
  least: 30_000,
  most: 70_000,
  milliseconds: DAY,
  origin: Date.UTC(1899, 11, 30),
  isUtc: false,
};

const numbersIn = ({ cells }: Column): number[] => cells.map(looseNumber).filter(Number.isFinite);

function epochOf(column: Column): Epoch | undefined {
  const numbers = numbersIn(column);
  const isBareTime = /^(?:time|zeit)$/i.test(column.name) && !column.unit;
  const mayBeExcel = namesDate(column.name) || (isBareTime && !numbers.every(Number.isInteger));
  return [...UNIX, WINDOWS, ...(mayBeExcel ? [EXCEL] : [])].find(({ least, most }) =>
    numbers.every((number) => number >= least && number <= most),
  );
}

function keepsDirection(column: Column): boolean {
  const numbers = numbersIn(column);
  const steps = numbers.slice(1).map((number, index) => Math.sign(number - (numbers[index] ?? 0)));
  return steps.length > 0 && Math.abs(steps.reduce((sum, step) => sum + step)) === steps.length;
}

/** From columns that stand side by side, such as a date, a clock and milliseconds. */
function fromTimes(group: Column[], all: Column[]): XSource | null {
  const clock = group.findLast(({ kind }) => kind === 'clock');
  // The bounds of a query may stand beside the times of its readings.
  const [moment] = group
    .filter(({ kind }) => kind === 'moment')
    .sort((a, b) => Number(countDistinct(b.cells) > 1) - Number(countDistinct(a.cells) > 1));
  const column = moment ?? group.find(({ kind }) => kind === 'date');
  if (!column) return clock ? { kind: 'clock', column: clock } : null;
  const isOnlyDate =
    !moment || moment.cells.every((cell) => /[ T](?:0?0:00|12:00:00 AM)/.test(cell));
  const next = all[(group.at(-1)?.index ?? 0) + 1];
  const milliseconds = next && namesMilliseconds(next.name) ? next : undefined;
  return { kind: 'moment', column, clock: isOnlyDate ? clock : undefined, milliseconds };
}

function timeSources(columns: Column[]): XSource[] {
  const times = columns.filter(({ kind }) => isTimeKind(kind));
  const groups: Column[][] = [];
  for (const column of times) {
    const last = groups.at(-1);
    const completesDate = last?.length === 1 && last[0]?.kind === 'date' && column.kind === 'clock';
    if (last && (completesDate || last.at(-1)?.index === column.index - 1)) last.push(column);
    else groups.push([column]);
  }
  const sources = groups.flatMap((group) => fromTimes(group, columns) ?? []);
  const best = sources.find(({ column }) => column.kind === 'moment') ?? sources[0];
  // Some tools give each pen a time column of its own.
  const takesTurns = sources[0]?.column.index === 0 && groups.at(-1)?.at(-1) !== columns.at(-1);
  return sources.filter(
    (each) => each === best || (takesTurns && each.column.kind === best?.column.kind),
  );
}

function fromNumbers(column: Column, isGuess: boolean): XSource {
  const epoch = epochOf(column);
  return epoch ? { kind: 'epoch', column, epoch } : { kind: 'number', column, isGuess };
}

/** A pen too may rise for a few rows, so a short column needs some other sign of being an axis. */
function mayCount(column: Column): boolean {
  const [a = NaN, b = NaN, c = NaN, ...rest] = numbersIn(column);
  const isEven = Math.abs(c - b - (b - a)) <= Math.abs(b - a) / 100;
  const isNamed = namesCounter(column.name) || /time|zeit|sec/i.test(column.name);
  return isEven || a === 0 || isNamed || rest.length > 20 || epochOf(column) !== undefined;
}

/** The columns to plot against, from left to right. Most files have one. */
export function xSourcesOf(columns: Column[]): XSource[] {
  const times = timeSources(columns);
  if (times.length > 0) return times;
  const numeric = columns.filter(({ kind }) => kind === 'number');
  const named = numeric.filter(({ name }) => namesTime(name));
  const chosen =
    named.find(epochOf) ??
    named.find(keepsDirection) ??
    numeric.find(({ name }) => namesSample(name)) ??
    named[0];
  const [first] = numeric;
  // TwinCAT's Scope puts "Name" over each of its columns of milliseconds.
  const scope = numeric.filter(({ name }) => name === 'Name');
  if (scope[0]?.index === 0) {
    return scope.map((column) => fromNumbers({ ...column, name: 'Time', unit: 'ms' }, false));
  }
  if (chosen) {
    const alike = numeric.filter(({ name }) => name === chosen.name);
    return alike.map((column) => fromNumbers(column, false));
  }
  if (!first || numeric.length < 2 || !keepsDirection(first)) return [];
  return mayCount(first) ? [fromNumbers(first, true)] : [];
}
