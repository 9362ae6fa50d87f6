import { UNSPACED } from '../unspaced';

// These strings are parts of regular expressions that need the `u` flag.

export const NAME_CHARACTER = String.raw`[\p{L}\p{M}\p{N}._-]`;

/**
 * The `@` that starts a mention, also in the full width in which an input method may type it. One
 * inside a word, an e-mail address or a path starts none, but one straight after `请问` does.
 */
export const MENTION_START = String.raw`(?<!(?![${UNSPACED}])${NAME_CHARACTER}|[@＠/\\+=])[@＠]`;

/** The `@`, and as a group all that follows it and could be part of a name. */
export const MENTION = `${MENTION_START}(${NAME_CHARACTER}+)`;
