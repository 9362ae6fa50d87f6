import { formatNumber } from '@common/numbers';
import { useState, type ReactElement } from 'react';
import { readRange, writeRange, type LineRange } from './line-range';

interface LineFieldProps {
  count: number;
  chosen: LineRange | null;
  onGo: (range: LineRange | null) => void;
}

/** Shows the chosen lines, and goes to those that are typed. */
export function LineField({ count, chosen, onGo }: LineFieldProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label className="flex shrink-0 items-center gap-2 text-xs whitespace-nowrap text-muted">
      Line
      <input
        aria-label="Go to line"
        aria-invalid={Boolean(typed) && !chosen}
        placeholder="12 or 12-20"
        autoComplete="off"
        value={typed ?? (chosen ? writeRange(chosen) : '')}
        onChange={({ target }) => {
          setTyped(target.value);
          onGo(readRange(target.value, count));
        }}
        onBlur={() => setTyped(null)}
        className="control min-h-8 w-32 px-2 py-0.5 tabular-nums"
      />
      of {formatNumber(count)}
    </label>
  );
}
