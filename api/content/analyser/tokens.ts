import { toTerm } from './fold';
import { withoutLeadingZeros } from './spelling';
import { isAttached, type Word } from './words';

/** A term, and the words from `first` to `last` that it stands for. */
export interface Token {
  term: string;
  /** The folded text, with its ending. */
  text: string;
  kind: 'word' | 'joined' | 'alias' | 'piece';
  first: number;
  last: number;
}

/** Which words with a space between them are also joined: only names like `OPC UA`, or any two. */
export type Joining = 'names' | 'pairs';

const MAX_JOINED_WORDS = 6;
const MAX_JOINED_SPACES = 3;

function formsName(left: Word, right: Word): boolean {
  if (left.spelling.isStop) return false;
  return left.spelling.isNameLike ? right.spelling.isNameLike : /^\d\d/.test(right.spelling.text);
}

/** Drops separators unless they carry meaning: `I1.10` is not `I11.0`, and `P&ID` is not `PID`. */
function glue(left: Word, right: Word): string {
  if (right.gap === 'ampersand') return '&';
  const sides = `${left.spelling.inName} ${right.spelling.inName}`;
  if (!/\d \d/.test(sides)) return '';
  return right.gap === 'dot' || /^\d\d? \d\d?$/.test(sides) ? '.' : '';
}

/**
 * People also type `PLC-5/40` as `PLC540`, so a name with separators between its digits has a second
 * term without them. The `~` keeps that from matching a name whose separators stand elsewhere.
 */
export const DIGITS_JOINED = '~';

function otherTerms(text: string): string[] {
  if (!/\d/.test(text)) return [];
  const short = withoutLeadingZeros(text);
  const isPartedName = text.includes('.') && /[a-z]/.test(text);
  return [
    ...(short === text ? [] : [short]),
    ...(isPartedName ? [DIGITS_JOINED + text.replaceAll('.', '')] : []),
  ].map(toTerm);
}

function addJoined(tokens: Token[], words: Word[], first: number, joining: Joining): void {
  let text = words[first]?.spelling.inName ?? '';
  let spaces = 0;
  for (let last = first + 1; last < first + MAX_JOINED_WORDS; last++) {
    const [left, right] = [words[last - 1], words[last]];
    if (!left || !right || right.gap === 'break') return;
    if (left.spelling.standsAlone || right.spelling.standsAlone) return;

    const goesOn = isAttached(right) || (formsName(left, right) && ++spaces <= MAX_JOINED_SPACES);
    const isPair = joining === 'pairs' && last === first + 1 && !left.spelling.isStop;
    if (!goesOn && !isPair) return;

    text += glue(left, right) + right.spelling.inName;
    tokens.push({ term: toTerm(text), text, kind: 'joined', first, last });
    for (const term of otherTerms(text)) tokens.push({ term, text, kind: 'alias', first, last });
    if (!goesOn) return;
  }
}

/** Every term that the words can be found under. Texts and queries go through the same rules. */
export function tokensOf(words: Word[], joining: Joining): Token[] {
  const tokens: Token[] = [];
  words.forEach(({ spelling: { term, text, aliases, pieces } }, at) => {
    tokens.push({ term, text, kind: 'word', first: at, last: at });
    for (const alias of aliases) {
      tokens.push({ term: alias, text: alias, kind: 'alias', first: at, last: at });
    }
    for (const piece of pieces) {
      tokens.push({ term: piece, text: piece, kind: 'piece', first: at, last: at });
    }
    addJoined(tokens, words, at, joining);
  });
  return tokens;
}
