import { foldName } from '@common/names';

/** The commas of Latin, Arabic, Chinese and Japanese keyboards, in all their widths. */
const COMMA = /[,،，、､﹐﹑]/;
/** The forum shows a # before each tag, so people type one. Those in `C#` and `I/O #2` stay. */
const LEADING_HASH = /^[#＃]+\s*/;
const NEXT_HASHTAG = /\s+(?=[#＃]\p{L})/u;
/** Right-to-left keyboards leave these beside commas. They would make a second, equal-looking tag. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

/** The tags in a line as typed, each once. */
export function parseTags(text: string): string[] {
  const tags = text
    .replace(DIRECTION_MARKS, '')
    .split(COMMA)
    .map((part) => part.trim())
    .flatMap((part) => (LEADING_HASH.test(part) ? part.split(NEXT_HASHTAG) : part))
    .map((tag) => tag.replace(LEADING_HASH, ''))
    .filter(Boolean);
  const keys = tags.map(foldName);
  return tags.filter((tag, at) => keys.indexOf(foldName(tag)) === at);
}

/** A line, cut around the tag that the caret is in. */
export function splitAtCaret(
  text: string,
  caret: number,
): { before: string; typed: string; after: string } {
  const start = caret - (text.slice(0, caret).split(COMMA).at(-1)?.length ?? 0);
  const [part = ''] = text.slice(start).split(COMMA);
  // In `#HMI #PL`, only the last is being typed.
  const earlier = parseTags(part);
  const typed = earlier.pop() ?? '';
  const before = text.slice(0, start) + earlier.map((tag) => `${tag}, `).join('');
  return { before, typed, after: text.slice(start + part.length) };
}

/** The line with that tag replaced, and the place from which typing goes on. */
export function completeTag(
  text: string,
  caret: number,
  name: string,
): { text: string; caret: number } {
  const { before, after } = splitAtCaret(text, caret);
  const done = `${before.trimEnd()} ${name}${after ? '' : ', '}`.trimStart();
  return { text: done + after, caret: done.length };
}
