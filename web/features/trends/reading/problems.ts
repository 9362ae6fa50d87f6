import { cutText } from '@common/cut-text';
import type { Problem, Trend } from './trend';

const MOST_NAMED = 50;
const LONGEST_QUOTE = 40;

export function quoted(cell: string): string {
  return `“${cell.length > LONGEST_QUOTE ? `${cutText(cell, LONGEST_QUOTE)}…` : cell}”`;
}

/** Counts every row that was not understood, and keeps the reasons of the first few. */
export class Problems {
  readonly rows: number[] = [];
  readonly first: Problem[] = [];

  add(row: number, reason: () => string): void {
    this.rows.push(row);
    if (this.first.length < MOST_NAMED) this.first.push({ row, reason: reason() });
  }
}

/** A row counts once, however many of its cells were at fault. */
export function summarise(all: Problems[]): Trend['problems'] {
  const named = all.flatMap(({ first }) => first).sort((a, b) => a.row - b.row);
  return {
    count: new Set(all.flatMap(({ rows }) => rows)).size,
    first: named.filter(({ row }, at) => row !== named[at - 1]?.row).slice(0, MOST_NAMED),
  };
}
