/**
 * The scripts in which no space marks the end of a word, for use inside `[…]` in a pattern with the
 * `u` flag. Korean has spaces, but writes its particles and honorifics straight after a name.
 */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ーｰﾞﾟ`;
