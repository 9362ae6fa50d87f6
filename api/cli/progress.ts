import { formatNumber } from '@common/numbers';

export interface Progress {
  advance: (count?: number) => void;
  finish: () => void;
}

/** Counts long work on standard error: in place on a terminal, else a line every few seconds. */
export function startProgress(label: string, total?: number): Progress {
  const { stderr } = process;
  const intervalMs = stderr.isTTY ? 100 : 5000;
  let done = 0;
  let shownAt = Date.now();

  function show(isLast: boolean): void {
    const text = `${label}: ${formatNumber(done)}${total === undefined ? '' : ` of ${formatNumber(total)}`}`;
    stderr.write(stderr.isTTY ? `\r${text}\x1b[K${isLast ? '\n' : ''}` : `${text}\n`);
    shownAt = Date.now();
  }

  return {
    advance(count = 1) {
      done += count;
      if (Date.now() - shownAt >= intervalMs) show(false);
    },
    finish: () => show(true),
  };
}

/** Counts work whose size is not known beforehand. */
export async function withProgress<T>(
  label: string,
  work: (advance: Progress['advance']) => Promise<T>,
): Promise<T> {
  const progress = startProgress(label);
  const result = await work(progress.advance);
  progress.finish();
  return result;
}
