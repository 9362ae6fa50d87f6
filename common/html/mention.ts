const NAME_CHARACTER = String.raw`[\p{L}\p{M}\p{N}._-]`;

/**
 * An `@` and the name after it, as the source of a pattern with the `u` flag. An `@` inside a
 * word, an e-mail address or a path starts no mention.
 */
export const MENTION = String.raw`(?<!${NAME_CHARACTER}|[@/\\+=])@(${NAME_CHARACTER}+)`;
