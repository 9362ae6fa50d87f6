import fc from 'fast-check';
import type { Branch, Instruction, Series } from './rung';

// Rungs for property tests.

const NAMES = ['XIC', 'XIO', 'OTE', 'OTL', 'ONS', 'TON', 'LES', 'MOVE', 'CPT', 'Valve_Ctl'];
const OPERANDS = [
  '?',
  'Local:2:I.Data.4',
  'Grid[2,7].1',
  '(Raw - 4000) / MAX(A,B)',
  "'a, b) ]; $' $$'",
  '泵_运行',
  'Area_12.Line_4.Filler.Infeed_Conveyor.Drive.Status.Running',
];

const anyInstruction = fc.record<Instruction>({
  kind: fc.constant('instruction'),
  name: fc.constantFrom(...NAMES),
  operands: fc.array(fc.constantFrom(...OPERANDS), { maxLength: 4 }),
});

export const anyRung = fc.letrec<{ series: Series; branch: Branch }>((tie) => ({
  series: fc.array(fc.oneof({ maxDepth: 3 }, anyInstruction, tie('branch')), { maxLength: 4 }),
  branch: fc.record<Branch>({
    kind: fc.constant('branch'),
    legs: fc.array(tie('series'), { minLength: 1, maxLength: 3 }),
  }),
})).series;

export function writeBrackets(series: Series, gap = ''): string {
  const parts = series.map((element) =>
    element.kind === 'branch'
      ? `[${element.legs.map((leg) => writeBrackets(leg, gap)).join(`${gap},`)}${gap}]`
      : `${element.name}(${element.operands.join(`,${gap}`)})`,
  );
  return parts.join(gap);
}
