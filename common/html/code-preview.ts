import { cutText } from '../cut-text';

const PREVIEW_LINES = 3;
const PREVIEW_LENGTH = 150;
const CONTINUES = '\n...(code continues)';

/** Code as a card shows it. Cutting what is already cut changes nothing. */
export function previewCode(code: string): string {
  const wasCut = code.endsWith(CONTINUES);
  const whole = wasCut ? code.slice(0, -CONTINUES.length) : code;
  const start = cutText(whole.split('\n', PREVIEW_LINES).join('\n'), PREVIEW_LENGTH);
  return start.length < whole.trimEnd().length ? start + CONTINUES : code;
}
