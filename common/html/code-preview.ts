const PREVIEW_LINES = 3;
const PREVIEW_LENGTH = 150;
const CONTINUES = '\n...(code continues)';

/** Cuts text without splitting a character that takes two code units. */
export function cutText(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

/** Code as a card shows it. Cutting what is already cut changes nothing. */
export function previewCode(code: string): string {
  const wasCut = code.endsWith(CONTINUES);
  const whole = wasCut ? code.slice(0, -CONTINUES.length) : code;
  const start = cutText(whole.split('\n', PREVIEW_LINES).join('\n'), PREVIEW_LENGTH);
  return start.length < whole.trimEnd().length ? start + CONTINUES : code;
}
