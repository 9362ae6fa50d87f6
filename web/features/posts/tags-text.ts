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
