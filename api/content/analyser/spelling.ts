import { fold, foldWithDigraphs, toTerm } from './fold';
import { literalTerm, statedTerm } from './numbers';
import { STOP_WORDS } from './stop-words';

/** The forms of a word that do not depend on its neighbours. */
export interface Spelling {
  text: string;
  term: string;
  /** Its form as part of a longer name. The `0XB0` that ends an order number is not read as hex. */
  inName: string;
  /** Other terms for the whole word: `F004` is also `f4`. */
  aliases: string[];
  /** Terms for pieces of it: `1756L83E` holds `l83e`. */
  pieces: string[];
  isStop: boolean;
  /** Short, capitalised or with digits: likely to be one half of a name such as `OPC UA`. */
  isNameLike: boolean;
  /** A number such as `16#80C8`, or Chinese or Japanese: never joined to a neighbour. */
  standsAlone: boolean;
}

const MAX_ATOMS = 10;
const ATOM = /\p{N}+|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\p{N}]+/gu;

/** Siemens prints `6ES7214…` as `6ES7 214…`, with a space in the middle of a run of digits. */
const ORDER_NUMBER = /^(\d[a-z]{2}\d)(\d{3}.*)$/i;

/** The Arabic article, alone or after `and`, `with`, `like`, `so` or `for`. */
const ARTICLE = /^(?:[وف]?(?:[بك]?ال|لل))(?=.{3})/u;
/** Hebrew writes `the`, `in`, `and` and the like as first letters, but words start with those too. */
const HEBREW_PREFIXES = [/^[בהוכלמש](.{3,})/u, /^[ומש][בהכלמש](.{3,})/u];

export function atomsOf(word: string): string[] {
  const parts = ORDER_NUMBER.exec(word)?.slice(1) ?? [word];
  return parts.flatMap((part) => part.match(ATOM) ?? []);
}

export function withoutLeadingZeros(text: string): string {
  return text.replace(/(?<!\d)0+(?=\d)/g, '');
}

function piecesOf(word: string): string[] {
  const atoms = atomsOf(word).map(fold);
  if (atoms.length < 2 || atoms.length > MAX_ATOMS) return [];
  return atoms
    .flatMap((atom, at) => [atom, atoms.slice(0, at).join(''), atoms.slice(at).join('')])
    .filter((piece) => piece.length > 1);
}

/** The word without a trailing `++`, or without first letters that may be Hebrew prefixes. */
function coresOf(text: string): (string | undefined)[] {
  return [/^(\w+)\+\+/, ...HEBREW_PREFIXES].map((pattern) => pattern.exec(text)?.[1]);
}

function plainText(word: string): string {
  return fold(word)
    .replace(/['’]s$|['’_,]/g, '')
    .replace(/^c\+\+$/, 'cpp')
    .replace(/^([a-z])[#♯]$/, '$1sharp');
}

export function spell(word: string, isNegative = false): Spelling {
  const text = plainText(word);
  const literal = literalTerm(text);
  const term = literal ?? toTerm(text);
  const others = (texts: (string | undefined)[]): string[] =>
    [...new Set(texts.flatMap((each) => (each ? [toTerm(each)] : [])))].filter(
      (each) => each !== term,
    );
  const isStop = STOP_WORDS.has(text) && !/^\p{Lu}{2,}$/u.test(word);
  const respelled = [
    withoutLeadingZeros(text),
    plainText(foldWithDigraphs(word)),
    text.replace(ARTICLE, ''),
  ];

  return {
    text: literal ?? text,
    term,
    inName: text,
    aliases: others([statedTerm(text, isNegative), ...(literal ? [] : respelled)]),
    pieces: literal ? [] : others(/\d/.test(text) ? piecesOf(word) : coresOf(text)),
    isStop,
    isNameLike: !isStop && (text.length <= 3 || /[\p{Lu}\p{N}]/u.test(word)),
    standsAlone: literal !== undefined && !/^0[xb]/.test(text),
  };
}

/** Two neighbouring characters of a script that is written without spaces, or a lone one. */
export function spellCharacters(characters: string[]): Spelling {
  const folded = characters.map(fold);
  const text = folded.join('');
  return {
    text,
    term: text,
    inName: text,
    aliases: [],
    pieces: folded.length > 1 ? folded : [],
    isStop: false,
    isNameLike: false,
    standsAlone: true,
  };
}
