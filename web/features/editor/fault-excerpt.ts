/** What a phone has room for. */
const MOST_BEFORE = 14;
const MOST_MARKED = 16;
const MOST_AFTER = 80;

interface Excerpt {
  /** Counted from 1. */
  line: number;
  before: string;
  /** Empty where something is missing. */
  marked: string;
  after: string;
}

/** The line that holds a fault, cut so that the spot stays in view. */
export function excerptAt(text: string, at: number, length: number): Excerpt {
  const linesBefore = text.slice(0, at).split('\n');
  const start = (linesBefore.at(-1) ?? '').trimStart();
  const [rest = ''] = text.slice(at).split('\n', 1);
  const marked = rest.slice(0, Math.min(length, MOST_MARKED));
  return {
    line: linesBefore.length,
    before: start.length > MOST_BEFORE ? `…${start.slice(-MOST_BEFORE)}` : start,
    marked,
    after: rest.slice(marked.length, MOST_AFTER),
  };
}
