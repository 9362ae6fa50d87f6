import { stem } from 'porter2';

const MAX_TERM_LENGTH = 48;
const ACCENTS = /[\u0300-\u036f]/g;
/** Hebrew and Arabic vowels and hamzas, which most writers leave out, and the stretching tatweel. */
const POINTS = /(?=\p{M})[\u0591-\u06ff]|\u0640/gu;

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

/** Letters that Arabic, Persian and Urdu keyboards type for each other, and Hebrew's final forms. */
const LETTER_VARIANTS: Record<string, string> = {
  '\u0671': '\u0627', // alef wasla: alef
  '\u06a9': '\u0643', // keheh: kaf
  '\u0649': '\u064a', // alef maksura: yeh
  '\u06cc': '\u064a', // Persian yeh
  '\u06d2': '\u064a', // yeh barree
  '\u0629': '\u0647', // teh marbuta: heh
  '\u06be': '\u0647', // heh doachashmee
  '\u06c1': '\u0647', // heh goal
  '\u06c3': '\u0647', // teh marbuta goal
  '\u06d5': '\u0647', // ae
  '\u05da': '\u05db', // final kaf
  '\u05dd': '\u05de', // final mem
  '\u05df': '\u05e0', // final nun
  '\u05e3': '\u05e4', // final pe
  '\u05e5': '\u05e6', // final tsadi
};

/** How these letters are typed on a keyboard that lacks them. */
const DIGRAPHS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };

/** Marks past the 30th in a row (Unicode's safe limit). Normalising them takes quadratic time. */
const ENDLESS_MARKS = /([\p{M}ﾞﾟ]{30})[\p{M}ﾞﾟ]+/gu;

/** All invisible characters but the half-space between two letters, which Persian spelling needs. */
const INVISIBLE = /(?!(?<=[\u0620-\u06d5])\u200c[\u0620-\u06d5])\p{Cf}/gu;

/** Text with its letters and accents composed, in a time that grows only with its length. */
export function compose(text: string): string {
  return text.replace(ENDLESS_MARKS, '$1').normalize('NFC');
}

/** Text as it is stored and shown in snippets: composed, on one line, with nothing invisible. */
export function tidy(text: string): string {
  return compose(text.toWellFormed().replace(INVISIBLE, ''))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Unicode keeps the ten digits of each script in a row, from zero. */
function valueOfDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCharCode(code - value - 1))) value++;
  return String(value % 10);
}

/** `۴۰۳۷`, `٤٠٣٧` and `४०३७` become `4037`. Every character keeps its place in the text. */
export function withPlainDigits(text: string): string {
  return text.replace(/(?=\p{Nd})[\u0660-\uffff]/gu, valueOfDigit).replaceAll('\u066b', '.');
}

/** Drops letter case, accents and width: `Störung` and `ＳＴＯＲＵＮＧ` are both `storung`. */
export function foldAccents(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

/** The form in which words are compared. */
export function fold(word: string): string {
  const folded = foldAccents(word);
  if (!/[\u0591-\u06ff]/u.test(folded)) return folded;
  return folded
    .normalize('NFD')
    .replace(POINTS, '')
    .replace(/./gu, (letter) => LETTER_VARIANTS[letter] ?? letter)
    .normalize('NFC');
}

export function foldWithDigraphs(word: string): string {
  return fold(word.toLowerCase().replace(/[äöüøå]/g, (letter) => DIGRAPHS[letter] ?? letter));
}

/** The form under which folded text is indexed: English words lose their endings. */
export function toTerm(folded: string): string {
  if (folded.length > MAX_TERM_LENGTH) return folded.slice(0, MAX_TERM_LENGTH).toWellFormed();
  return /^[a-z]{4,}$/.test(folded) ? stem(folded) : folded;
}
