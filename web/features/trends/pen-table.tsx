import { memo, type ReactElement, type ReactNode } from 'react';
import { formatDifference, formatValue } from './chart/format';
import { Swatch } from './chart/pen-look';
import { MOST_SHOWN } from './chart/view';
import { valueAt } from './reading/lookup';
import type { Pen } from './reading/trend';

interface PenTableProps {
  pens: Pen[];
  shown: number[];
  cursors: number[];
  onShow: (pens: number[]) => void;
}

const CURSOR_HEADINGS = ['A', 'B', 'B − A'];
// A row wraps, so that the cursors' values fit under the name even on a phone.
const ROW = 'flex flex-wrap items-center pr-1';
const LIMIT = 'min-w-20 pl-2 text-right font-normal text-muted';

/** A tag's path has no spaces, so it wraps after a separator, and within a word only if it must. */
function breakable(name: string): ReactNode[] {
  const parts = name.match(/[^._/\\]+[._/\\]*|[._/\\]+/g) ?? [];
  return parts.flatMap((part, at) => [at > 0 && <wbr key={at} />, part]);
}

function atCursors(pen: Pen, cursors: number[]): string[] {
  const values = cursors.map((x) => valueAt(pen, x));
  const [a, b] = values;
  const difference = a === undefined || b === undefined ? [] : [formatDifference(a, b)];
  return [...values.map(formatValue), ...difference];
}

export const PenTable = memo(function PenTable({
  pens,
  shown,
  cursors,
  onShow,
}: PenTableProps): ReactElement {
  const isFull = shown.length >= MOST_SHOWN;
  const headings =
    cursors.length === 2 ? CURSOR_HEADINGS : CURSOR_HEADINGS.slice(0, cursors.length);
  const toggle = (index: number): void =>
    onShow(
      shown.includes(index)
        ? shown.filter((each) => each !== index)
        : [...shown, index].sort((a, b) => a - b),
    );

  return (
    <table aria-label="Pens" className="w-full text-[0.8125rem] tabular-nums">
      <thead className="sticky top-0 bg-surface text-xs">
        <tr className={`${ROW} py-1.5`}>
          <th scope="col" className="flex-1 pl-1 text-left font-normal text-muted">
            Pen
          </th>
          <th scope="col" className={LIMIT}>
            Minimum
          </th>
          <th scope="col" className={LIMIT}>
            Maximum
          </th>
          {headings.map((heading) => (
            <th key={heading} scope="col" className="sr-only">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pens.map((pen, index) => (
          <tr key={index} className={`${ROW} border-t`}>
            <th scope="row" className="min-w-1/3 flex-1 text-left font-medium">
              <label className="flex cursor-pointer items-center gap-2 px-1 py-1.5">
                <input
                  type="checkbox"
                  // Chrome would read each break in the label as a space.
                  aria-label={pen.name}
                  checked={shown.includes(index)}
                  disabled={isFull && !shown.includes(index)}
                  onChange={() => toggle(index)}
                  className="size-4 shrink-0 accent-accent"
                />
                <Swatch pen={index} />
                <bdi className="wrap-anywhere">{breakable(pen.name)}</bdi>
              </label>
            </th>
            <td className={LIMIT}>{formatValue(pen.min)}</td>
            <td className={LIMIT}>{formatValue(pen.max)}</td>
            {atCursors(pen, cursors).map((value, at) => (
              <td
                key={at}
                data-heading={headings[at]}
                className="-mt-0.5 min-w-1/3 pb-1.5 text-xs whitespace-nowrap before:mr-1.5 before:text-muted before:content-[attr(data-heading)/''] nth-4:pl-7 nth-5:pl-3"
              >
                {value}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
});
