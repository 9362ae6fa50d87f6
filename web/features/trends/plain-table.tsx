import { plural } from '@common/numbers';
import { wordsAt } from '@web/features/viewers/text-places';
import { Button } from '@web/ui/button';
import { TextField } from '@web/ui/fields';
import { useMemo, useState, type ReactElement } from 'react';
import { commonest } from './reading/rows';
import type { PlainTable } from './reading/trend';

const ROWS_AT_A_TIME = 200;

function rowsWith(rows: string[][], words: string): string[][] {
  const wanted = words.trim().toLowerCase();
  return rows.filter((row) => row.some((cell) => cell.toLowerCase().includes(wanted)));
}

/** Of the words that a search found, the one that leaves the fewest rows, but some. */
function firstFilter(rows: string[][], at: string): string {
  const [rarest] = wordsAt(at)
    .map((word) => ({ word, count: rowsWith(rows, word).length }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => one.count - other.count);
  return rarest?.word ?? '';
}

/** A table that holds no readings, such as a tag list. */
export function PlainTableView({ table, at }: { table: PlainTable; at: string }): ReactElement {
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  const { titles, header, body, columns } = useMemo(() => {
    const { rows } = table;
    const widths = rows.map(({ length }) => length);
    const usual = commonest(widths) ?? 0;
    const headerAt = widths.findIndex((width) => width >= usual);
    return {
      titles: rows.slice(0, headerAt).map((row) => row.join(' ')),
      header: rows[headerAt] ?? [],
      body: rows.slice(headerAt + 1),
      columns: [...Array(Math.max(...widths)).keys()],
    };
  }, [table]);
  const [filter, setFilter] = useState(() => firstFilter(body, at));
  const found = rowsWith(body, filter);

  return (
    <div className="flex h-full flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <TextField
          type="search"
          label="Filter rows"
          placeholder="Filter rows"
          isLabelHidden
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          className="w-64 max-w-full"
        />
        <p role="status" className="text-sm text-muted">
          {plural(found.length, 'row')}, with no readings to plot.
          {table.isCut && ' This is only the start: download the file for the rest.'}
        </p>
      </div>
      <div tabIndex={0} className="min-h-0 overflow-auto rounded-md border text-sm">
        {titles.map((title, index) => (
          <p key={index} className="px-3 py-1 text-muted">
            {title}
          </p>
        ))}
        <table className="w-full">
          <thead className="sticky top-0 bg-sunken">
            <tr>
              {columns.map((column) => (
                <th
                  key={column}
                  scope="col"
                  dir="auto"
                  className="px-3 py-1.5 text-start font-medium"
                >
                  {header[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, count).map((row, index) => (
              <tr key={index} className="border-t align-top">
                {columns.map((column) => (
                  <td key={column} dir="auto" className="px-3 py-1.5">
                    {row[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {found.length > count && (
          <Button className="m-3" onClick={() => setCount(count + ROWS_AT_A_TIME)}>
            Show More
          </Button>
        )}
      </div>
    </div>
  );
}
