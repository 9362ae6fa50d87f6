export interface Instruction {
  kind: 'instruction';
  name: string;
  operands: string[];
}

/** Legs in parallel, the top one first. */
export interface Branch {
  kind: 'branch';
  legs: Series[];
}

type RungElement = Instruction | Branch;

/** Elements from left to right; with none, a wire. A rung is the series between the rails. */
export type Series = RungElement[];

/** A token of either rung notation (Logix 5000 or RSLogix 500). `at` is the offset in the text. */
export type Token = { at: number } & (Instruction | { kind: 'open' | 'next' | 'close' | 'end' });

/** Says why a text cannot be drawn, and where. */
export class RungError extends Error {
  constructor(
    message: string,
    readonly at: number,
  ) {
    super(message);
  }
}

/** The rung in words, for those who cannot see the drawing. */
export function describeSeries(series: Series): string {
  if (series.length === 0) return 'a wire';
  const parts = series.map((element) =>
    element.kind === 'branch'
      ? `branch: ${element.legs.map(describeSeries).join('; or ')}; end of branch`
      : [element.name, ...element.operands].join(' '),
  );
  return parts.join(', then ');
}
