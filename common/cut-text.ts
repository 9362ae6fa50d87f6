/** The position itself, or the one before if it is within a character of two code units. */
export function betweenCharacters(text: string, at: number): number {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}

/** Cuts text without splitting such a character. */
export function cutText(text: string, length: number): string {
  return text.slice(0, betweenCharacters(text, length));
}
