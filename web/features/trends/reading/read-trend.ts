import { formatNumber } from '@common/numbers';
import { shortListOf } from '@web/ui/format';
import type { Layout } from './layout';
import { summarise } from './problems';
import { RowReader } from './row-reader';
import { countLines, piecesOf } from './rows';
import { MOST_READINGS, PastLimit, type Conventions, type Question, type Trend } from './trend';
import { axisOf } from './x-reader';

const USUAL: Conventions = { dates: 'dmy', decimal: 'point', goodCode: '192' };
const FIRST_LOOK_LENGTH = 32 * 1024;
/** Rows whose dates only the second reading understands may in turn settle the numbers. */
const MOST_REREADS = 2;

interface Pass {
  reader: RowReader;
  /** What the rows showed, and where they left it open, what the reader chose. */
  conventions: Conventions;
  questions: Question[];
}

function pass(
  text: string,
  layout: Layout,
  assumed: Conventions,
  chosen: Partial<Conventions>,
): Pass {
  const reader = new RowReader(layout, assumed);
  let row = 0;
  for (const piece of piecesOf(text, layout.delimiter)) {
    for (const cells of piece) if (++row > layout.start) reader.read(cells, row);
  }
  const dates = reader.times.judge();
  const decimal = reader.numbers.judge(layout.delimiter);
  const goodCode = reader.qualities.judge();
  const questions = [dates, decimal, goodCode].flatMap(({ question }) => question ?? []);
  const answers = Object.entries(chosen).filter(([key, answer]) =>
    questions.some(
      ({ about, options }) => about === key && options.some(({ value }) => value === answer),
    ),
  );
  const judged = { dates: dates.value, decimal: decimal.value, goodCode: goodCode.value };
  return { reader, questions, conventions: { ...judged, ...Object.fromEntries(answers) } };
}

function notesOf({ tracks }: RowReader): string[] {
  const texts = tracks.flatMap(({ drafts }) => drafts.filter(({ isText }) => isText));
  const disorder = Math.min(...tracks.map(({ disorderAt }) => disorderAt || Infinity));
  return [
    texts.length > 0 &&
      `Text is not plotted: ${shortListOf(
        texts.map(({ name }) => name),
        'column',
      )}.`,
    disorder < Infinity &&
      `Rows are out of order from row ${disorder}, and were sorted. A clock that was put back does this too.`,
  ].filter((note) => note !== false);
}

/** Reads every row. Throws `PastLimit`, before the work where it can. */
export function readTrend(text: string, layout: Layout, chosen: Partial<Conventions>): Trend {
  const perRow = layout.groups
    .flatMap(({ values }) => values)
    .filter(({ name, kind }) => name || kind !== 'gap');
  if ((countLines(text) - layout.start) * perRow.length > MOST_READINGS) {
    throw new PastLimit(`It has more than ${formatNumber(MOST_READINGS)} readings.`);
  }
  // The first rows nearly always settle the conventions. If later ones differ, it is read again.
  const head = text.slice(0, text.lastIndexOf('\n', FIRST_LOOK_LENGTH) + 1);
  let assumed = pass(head, layout, USUAL, chosen).conventions;
  let result = pass(text, layout, assumed, chosen);
  for (let again = 0; again < MOST_REREADS; again++) {
    if (JSON.stringify(result.conventions) === JSON.stringify(assumed)) break;
    assumed = result.conventions;
    result = pass(text, layout, assumed, chosen);
  }

  const { reader, conventions, questions } = result;
  const { tracks, stops } = reader;
  const drafts = tracks.flatMap((track) => track.drafts).filter(({ isText }) => !isText);
  const penProblems = drafts.filter(({ numbers }) => numbers > 0).map(({ problems }) => problems);
  return {
    axis: axisOf(layout.groups[0]?.x ?? null, reader.times),
    span: {
      from: Math.min(...tracks.map(({ from }) => from)),
      to: Math.max(...tracks.map(({ to }) => to)),
    },
    pens: tracks.flatMap((track) => track.finish(stops)),
    conventions,
    questions,
    problems: summarise([reader.problems, ...penProblems]),
    notes: notesOf(reader),
  };
}
