import { plural } from '@common/numbers';
import { shortListOf } from '@web/ui/format';
import { Skeleton } from '@web/ui/skeleton';
import { FileText, Table2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { scaleOf } from './chart/lanes';
import { colourOf } from './chart/pen-look';
import { useLines } from './chart/use-lines';
import { firstView, shareOf, wholeSpan } from './chart/view';
import { PictureNote } from './picture-note';
import type { Line } from './reading/decimate';
import type { GetLines } from './reading/messages';
import type { Span, Trend } from './reading/trend';
import { useReading } from './use-reading';

const WIDTH = 300;
const MOST_PENS = 4;
const NOTHING_CHOSEN = {};

/** In a box that is 1 high. A stroke of no length at each start makes a lone reading a dot. */
function pathOf(line: Line, span: Span, isDigital: boolean): string {
  const { min, max } = scaleOf([line], isDigital);
  const [times, values] = line;
  const steps = values.map((value, at) => {
    if (value === null) return '';
    const x = (shareOf(span, times[at] ?? 0) * WIDTH).toFixed(1);
    const y = (0.88 - (0.76 * (value - min)) / (max - min)).toFixed(3);
    if ((values[at - 1] ?? null) === null) return `M${x} ${y}h0`;
    return isDigital ? `H${x}V${y}` : `L${x} ${y}`;
  });
  return steps.join('');
}

function Lines({ trend, getLines }: { trend: Trend; getLines: GetLines }): ReactElement {
  const wanted = useMemo(
    () => ({
      pens: firstView(trend).pens.slice(0, MOST_PENS),
      span: wholeSpan(trend),
      columns: WIDTH / 2,
    }),
    [trend],
  );
  const lines = useLines(getLines, wanted);
  const names = shortListOf(
    trend.pens.map(({ name }) => name),
    'pen',
  );
  return (
    <svg
      role="img"
      aria-label={`Trend of ${names}`}
      viewBox={`0 0 ${WIDTH} ${wanted.pens.length}`}
      preserveAspectRatio="none"
      className="size-full overflow-visible"
    >
      {[...(lines ?? [])].map(([pen, line], lane) => (
        <path
          key={pen}
          d={pathOf(line, wanted.span, trend.pens[pen]?.isDigital ?? false)}
          transform={`translate(0 ${lane})`}
          fill="none"
          stroke={`var(${colourOf(pen)})`}
          strokeWidth={1.25}
          strokeLinecap="round"
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
        />
      ))}
    </svg>
  );
}

/** The first few pens of a file, each in a strip of its own. */
export function PictureLines({ blob }: { blob: Blob }): ReactElement {
  const { reading } = useReading(blob, false, NOTHING_CHOSEN);
  if (!reading) return <Skeleton className="h-full" />;
  if (reading !== 'failed') {
    const { contents, getLines } = reading;
    if ('trend' in contents) return <Lines trend={contents.trend} getLines={getLines} />;
    if ('table' in contents) {
      const { rows, isCut } = contents.table;
      return (
        <PictureNote icon={Table2}>
          {isCut ? 'A large table' : `A table of ${plural(rows.length - 1, 'row')}`}
        </PictureNote>
      );
    }
  }
  return <PictureNote icon={FileText}>No preview</PictureNote>;
}
