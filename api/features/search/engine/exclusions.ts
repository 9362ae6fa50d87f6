import { tidy } from '@api/content/analyser/fold';
import { wordsOf } from '@api/content/analyser/words';
import { parseQuery, QUOTED, toQuoted, type Quoted, type Reading } from './query';

/** `-float`, `-S7-1500` or `-"light curtain"`. */
export interface Exclusion {
  /** Its forms and spellings in the index. Never a prefix or a typo, which are only guesses. */
  reading: Reading;
  /** Set if it is in quotes or has several words. */
  phrase?: Quoted;
  isQuoted: boolean;
  /** With its dash, as it would stand in a command line. */
  typed: string;
}

const MAX_EXCLUSIONS = 8;
/** A dash before a digit is a minus sign. Quotes match too, so that a dash inside them is passed over. */
const DASHED_OR_QUOTED = new RegExp(
  String.raw`(?<=^|\s)-(?:${QUOTED.source}|\p{L}[^\s"“”„«»]*)|${QUOTED.source}`,
  'gu',
);
const ONE_LETTER = /^-[a-z]$/i;

/** Null for what is more likely an option, such as `-t` or `-an`, and too common to leave out. */
function toExclusion(dashed: string, isQuoted: boolean): Exclusion | null {
  const text = dashed.slice(1);
  const words = wordsOf(text);
  const typed = `-${text.slice(0, words.at(-1)?.end)}`;
  const isTelling = words.some(({ spelling }) => !spelling.isStop) && !ONE_LETTER.test(typed);
  if (words.length === 0 || !(isQuoted || isTelling)) return null;

  const { readings, all } = parseQuery(text);
  const isWhole = ({ phrase }: Reading): boolean => (phrase?.wordCount ?? 1) === words.length;
  const terms = readings.filter(isWhole).flatMap((reading) => reading.terms);
  const phrase = isQuoted || words.length > 1 ? toQuoted(text, all) : undefined;
  return { reading: { kind: 'word', text, terms, covers: all }, phrase, isQuoted, typed };
}

/** Parts what a search looks for from what it leaves out. */
export function splitExclusions(search: string): { wanted: string; exclusions: Exclusion[] } {
  const exclusions: Exclusion[] = [];
  const wanted = tidy(search).replace(DASHED_OR_QUOTED, (found, quoted?: string) => {
    const exclusion = found.startsWith('-') && toExclusion(found, quoted !== undefined);
    if (!exclusion) return found;
    exclusions.push(exclusion);
    return '';
  });
  return { wanted, exclusions: exclusions.slice(0, MAX_EXCLUSIONS) };
}
