import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutRung } from './layout';
import { parseLadder } from './parse';
import { anyRung } from './testing';

const RUNS = { seed: 1756, numRuns: 150 };
const lay = (text, labels) => layOutRung(parseLadder(text).rungs[0], 1000, labels);
const boundsOf = ({ x, y, figure }) => [x, y - figure.above, x + figure.width, y + figure.below];
const overlaps = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const flatten = (series) =>
  series.flatMap((element) => (element.legs ? element.legs.flatMap(flatten) : [element]));

/** Follows the drawing from the left rail, through wires and the figures that conduct. */
function reachesRightRail({ wires, figures, width, y }, conducts) {
  const paths = [
    ...wires,
    ...figures
      .filter((_, index) => conducts(index))
      .map((placed) => [placed.x, placed.y, placed.x + placed.figure.width, placed.y]),
  ];
  const touches = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
  const live = new Set([[0, y, 0, y]]);
  for (const path of live) for (const other of paths) if (touches(path, other)) live.add(other);
  return [...live].some((path) => path[2] === width);
}

it('draws a circuit that conducts exactly when the rung is true', () => {
  fc.assert(
    fc.property(anyRung, fc.func(fc.boolean()), (rung, conducts) => {
      const order = flatten(rung);
      const isTrue = (series) =>
        series.every((part) =>
          part.legs ? part.legs.some(isTrue) : conducts(order.indexOf(part)),
        );
      expect(reachesRightRail(layOutRung(rung, 600), conducts)).toBe(isTrue(rung));
    }),
    RUNS,
  );
});

it('keeps every instruction inside the drawing, clear of the others and of the wires', () => {
  fc.assert(
    fc.property(anyRung, (rung) => {
      const { figures, wires, width, height } = layOutRung(rung, 600);
      const bounds = figures.map(boundsOf);
      const misplaced = bounds.filter(
        (box) =>
          Math.min(box[0], box[1], width - box[2], height - box[3]) < 0 ||
          [...bounds, ...wires].some((other) => other !== box && overlaps(box, other)),
      );
      expect(misplaced).toEqual([]);
      expect(figures.map(({ figure }) => figure.rows.map((row) => row.value).join(''))).toEqual(
        flatten(rung).map((instruction) => instruction.operands.join('')),
      );
    }),
    RUNS,
  );
});

it('puts closing outputs at the right rail and leaves the others in line', () => {
  const [first, midRung, second, closing] = lay('XIC(A)OTE(B)XIC(C)OTE(D)').figures;
  expect([first.x, midRung.x, second.x].every((x) => x < 200)).toBe(true);
  expect(boundsOf(closing)[2]).toBeGreaterThan(980);
});

it.each([
  ['TON(Delay,?,?)', ['Timer', 'Preset', 'Accum']],
  ['TON(T4:0,1.0,10,0)', ['Timer', 'Time Base', 'Preset', 'Accum']],
  ['LIM(1,A,2)', ['Low Limit', 'Test', 'High Limit']],
  ['LIMIT(1,A,2)', ['Low Limit', 'Test', 'High Limit']],
  ['Valve(XV1,Open)', ['Valve', 'Command']],
  ['constructor(A)', ['']],
])('names the operands of %s', (text, expected) => {
  const { figure } = lay(text, new Map([['Valve', ['Valve', 'Command']]])).figures[0];
  expect(figure.rows.map((row) => row.label)).toEqual(expected);
});
