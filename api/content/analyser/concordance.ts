import type { Token } from './tokens';
import { isAttached, type Word } from './words';

// Where each term stands in a passage, stored so that a search never analyses a text again. It is
// one string, because decoding a record for every term would cost more than the whole search:
//
//   \n term \t text, if it differs \t kind, length in words, `-` inside a name \t positions

/** The places where a passage holds a term in one and the same form. */
export interface Occurrence extends Pick<Token, 'term' | 'text' | 'kind'> {
  /** In words. */
  length: number;
  /** It is written in one piece with a neighbour, as `N7` is in `N7:0/5`. */
  isInLongerName: boolean;
  /** The number of its first word in each place. */
  positions: number[];
}

export interface Span {
  start: number;
  end: number;
}

const KINDS: Token['kind'][] = ['word', 'joined', 'alias', 'piece'];
/** More positions for one term would change no score, and would make a phrase search slow. */
const MOST_POSITIONS = 64;
/** With this many terms to find, reading every line is quicker than searching for each term. */
const MANY_TERMS = 16;

export function writeConcordance(tokens: Token[], words: Word[]): string {
  const lines = new Map<string, number[]>();
  for (const { term, text, kind, first, last } of tokens) {
    const inName = isAttached(words[first]) || isAttached(words[last + 1]) ? '-' : '';
    const form = `${KINDS.indexOf(kind)}${last - first + 1}${inName}`;
    const start = `\n${term}\t${text === term ? '' : text}\t${form}\t`;
    const positions = lines.get(start);
    if (!positions) lines.set(start, [first]);
    else if (positions.length < MOST_POSITIONS) positions.push(first);
  }
  return Array.from(lines, ([start, positions]) => start + positions.join()).join('');
}

function readLine(concordance: string, at: number): Occurrence {
  const end = concordance.indexOf('\n', at + 1);
  const line = concordance.slice(at + 1, end < 0 ? undefined : end);
  const [term = '', text = '', form = '', positions = ''] = line.split('\t');
  return {
    term,
    text: text || term,
    kind: KINDS[Number(form[0])] ?? 'word',
    length: Number(form[1]),
    isInLongerName: form.endsWith('-'),
    positions: positions.split(',').map(Number),
  };
}

function linesStarting(concordance: string, start: string): number[] {
  const found: number[] = [];
  const needle = `\n${start}`;
  for (let at = concordance.indexOf(needle); at >= 0; at = concordance.indexOf(needle, at + 1)) {
    found.push(at);
  }
  return found;
}

export function findPrefix(concordance: string, prefix: string): Occurrence[] {
  return linesStarting(concordance, prefix).map((at) => readLine(concordance, at));
}

export function findTerm(concordance: string, term: string): Occurrence[] {
  return findPrefix(concordance, `${term}\t`);
}

export function findTerms(concordance: string, terms: ReadonlySet<string>): Occurrence[] {
  if (terms.size < MANY_TERMS) return [...terms].flatMap((term) => findTerm(concordance, term));
  return linesStarting(concordance, '')
    .filter((at) => terms.has(concordance.slice(at + 1, concordance.indexOf('\t', at))))
    .map((at) => readLine(concordance, at));
}

/** Where each word starts and ends in the text: two 16-bit numbers a word, in base64. */
export function writeSpans(words: Word[]): string {
  const bytes = Buffer.alloc(4 * words.length);
  words.forEach(({ start, end }, at) => {
    bytes.writeUInt16LE(start, 4 * at);
    bytes.writeUInt16LE(end, 4 * at + 2);
  });
  return bytes.toString('base64');
}

/** Returns a function that gives the start and end in the text of a range of words. */
export function readSpans(spans: string): (first: number, last: number) => Span {
  const bytes = Buffer.from(spans, 'base64');
  return (first, last) => ({
    start: bytes.readUInt16LE(4 * first),
    end: bytes.readUInt16LE(4 * last + 2),
  });
}
