export interface Row {
  measure: string;
  value: string;
  baseline: string;
  ratio: string;
  target: string;
  isMet: boolean;
}

export function figure(value: number, unit: string): string {
  return `${value.toLocaleString('en-US', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;
}

/** A rate that should be at least `1/divisor` of its baseline. */
export function rateRow(measure: string, rate: number, baseline: number, divisor: number): Row {
  return {
    measure,
    value: figure(rate, '/s'),
    baseline: figure(baseline, '/s'),
    ratio: `1/${(baseline / rate).toFixed(1)}`,
    target: `1/${divisor}`,
    isMet: rate * divisor >= baseline,
  };
}

/** A time or size that should be at most `factor` times its baseline. */
export function costRow(
  measure: string,
  [cost, baseline]: [number, number],
  unit: string,
  factor: number,
): Row {
  return {
    measure,
    value: figure(cost, unit),
    baseline: figure(baseline, unit),
    ratio: `${(cost / baseline).toFixed(2)}×`,
    target: `${factor}×`,
    isMet: cost <= baseline * factor,
  };
}

export function factRow(measure: string, value: string, target: string, isMet: boolean): Row {
  return { measure, value, baseline: '', ratio: '', target, isMet };
}

export const TABLE_HEAD =
  '| Measure | Setpoint | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|';

export function formatRow({ measure, value, baseline, ratio, target, isMet }: Row): string {
  return `| ${[measure, value, baseline, ratio, target, isMet ? 'yes' : '**no**'].join(' | ')} |`;
}
