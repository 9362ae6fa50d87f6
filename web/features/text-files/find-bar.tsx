import { formatNumber } from '@common/numbers';
import { IconButton } from '@web/ui/button';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { MOST_MATCHES } from './find';

const LONGEST_WORDS = 200;

interface FindBarProps {
  words: string;
  onWords: (words: string) => void;
  total: number;
  /** Counted from 0. */
  current: number;
  onStep: (step: 1 | -1) => void;
}

export function FindBar({ words, onWords, total, current, onStep }: FindBarProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // The browser's own search would see only the lines that are drawn.
    function onKey(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.key !== 'f') return;
      event.preventDefault();
      field.current?.focus();
      field.current?.select();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);

  const all = `${formatNumber(total)}${total === MOST_MATCHES ? '+' : ''}`;
  const stepper = { size: 'sm', disabled: total === 0 } as const;
  return (
    <div role="search" className="flex min-w-0 flex-1 items-center gap-1">
      <input
        ref={field}
        type="search"
        aria-label="Find in the text"
        placeholder="Find"
        enterKeyHint="search"
        maxLength={LONGEST_WORDS}
        value={words}
        onChange={({ target }) => onWords(target.value)}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && onStep(shiftKey ? -1 : 1)}
        className="control min-h-8 max-w-64 min-w-0 py-0.5"
      />
      <IconButton {...stepper} icon={ChevronUp} label="Previous match" onClick={() => onStep(-1)} />
      <IconButton {...stepper} icon={ChevronDown} label="Next match" onClick={() => onStep(1)} />
      <span role="status" className="text-xs whitespace-nowrap text-muted tabular-nums">
        {words && (total === 0 ? 'No matches' : `${formatNumber(current + 1)} of ${all}`)}
      </span>
    </div>
  );
}
