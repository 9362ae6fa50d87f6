import { formatSize } from '@common/format-size';
import { formatNumber, plural } from '@common/numbers';
import { File as FileIcon, FileText, Lock } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { MOST_ENTRIES, type Directory, type Entry } from './directory';

/** A shorter list needs no filter. */
const FILTERED_FROM = 15;
const ROW = 'flex min-h-10 w-full items-center gap-2.5 px-3 py-1.5 text-left text-sm';

interface EntryListProps extends Directory {
  /** Why an entry does not open, or null. */
  reasonOf: (entry: Entry) => string | null;
  onOpen: (entry: Entry, button: HTMLElement) => void;
}

function Cells({ entry, reason }: { entry: Entry; reason: string | null }): ReactElement {
  const { name, size, isEncrypted } = entry;
  const folder = name.slice(0, name.lastIndexOf('/') + 1);
  const Icon = isEncrypted ? Lock : reason ? FileIcon : FileText;
  return (
    <>
      <Icon aria-hidden className="size-4 shrink-0 text-muted" />
      <span className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-4">
        <span className="wrap-anywhere">
          <span className="text-muted">{folder}</span>
          <span className={reason ? '' : 'font-medium text-accent'}>
            {name.slice(folder.length)}
          </span>
        </span>
        {reason && <span className="text-xs text-muted max-sm:basis-full">{reason}</span>}
      </span>
      <span className="min-w-14 shrink-0 text-right text-xs text-muted tabular-nums">
        {formatSize(size)}
      </span>
    </>
  );
}

export function EntryList({ entries, hasMore, reasonOf, onOpen }: EntryListProps): ReactElement {
  const [filter, setFilter] = useState('');
  const words = filter.trim().toLowerCase();
  const shown = entries.filter(({ name }) => name.toLowerCase().includes(words));
  return (
    <div className="flex h-full flex-col gap-2">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="status" className="text-sm text-muted">
          {words && `${formatNumber(shown.length)} of `}
          {plural(entries.length, 'file')}
          {hasMore && `. Only the first ${formatNumber(MOST_ENTRIES)} are listed.`}
        </p>
        {entries.length >= FILTERED_FROM && (
          <input
            type="search"
            aria-label="Filter by name"
            placeholder="Filter by name"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
            className="control min-h-8 py-0.5 sm:w-64"
          />
        )}
      </div>
      <ul
        aria-label="Files in the zip"
        className="divide-y overflow-y-auto rounded-lg border empty:hidden"
      >
        {shown.map((entry, index) => {
          const reason = reasonOf(entry);
          const cells = <Cells entry={entry} reason={reason} />;
          return (
            <li
              key={index}
              className="[contain-intrinsic-size:auto_2.5rem] [content-visibility:auto]"
            >
              {reason ? (
                <div className={ROW}>{cells}</div>
              ) : (
                <button
                  type="button"
                  aria-label={`Open ${entry.name}`}
                  className={`${ROW} -outline-offset-2 hover:bg-sunken`}
                  onClick={({ currentTarget }) => onOpen(entry, currentTarget)}
                >
                  {cells}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
