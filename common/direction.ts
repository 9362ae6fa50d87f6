export type Direction = 'ltr' | 'rtl';

/** The blocks of Hebrew, Arabic and the other scripts that run right to left. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Mentions and addresses say nothing about the language of the sentence around them. */
const BORROWED = /^@|:\/\//;
const SAMPLE_LENGTH = 500;

function runsRightToLeft(word: string): boolean {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(word)?.[0] ?? '');
}

/**
 * Right to left if the first word runs that way, or most words do; undefined with no letters.
 * `dir="auto"` looks at the first letter alone, and gets an Arabic sentence that opens with "PLC" wrong.
 */
export function directionOf(text: string): Direction | undefined {
  const all = text
    .slice(0, SAMPLE_LENGTH)
    .split(/\s+/)
    .filter((word) => /\p{L}/u.test(word));
  const own = all.filter((word) => !BORROWED.test(word));
  const votes = (own.length > 0 ? own : all).map(runsRightToLeft);
  if (votes.length === 0) return undefined;
  return votes[0] || votes.filter(Boolean).length > votes.length / 2 ? 'rtl' : 'ltr';
}

/**
 * A name or title made fit to stand inside a sentence of plain text: Unicode's invisible isolates
 * keep it from changing places with its neighbours. Text that runs wholly left to right needs none.
 */
export function isolate(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return `${directionOf(text) === 'rtl' ? '\u2067' : '\u2066'}${text}\u2069`;
}
