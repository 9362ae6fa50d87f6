import { MENTION } from '@common/html/mention';
import { aroundCaret, browserCommand, currentRange, select } from './caret';

const BEING_TYPED = new RegExp(`${MENTION}$`, 'u');
const LONGEST_NAME = 30;

export interface Mention {
  /** What follows the `@`. */
  query: string;
  /** From the `@` to the caret. */
  range: Range;
  field: HTMLElement;
}

/** The name being typed at the caret, unless it is in code or a link. */
export function mentionAtCaret(field: HTMLElement): Mention | null {
  const caret = currentRange();
  const node = caret?.startContainer;
  if (!caret?.collapsed || !(node instanceof Text) || !field.contains(node)) return null;
  if (aroundCaret('code, pre, kbd, a')) return null;

  const end = caret.startOffset;
  const query = BEING_TYPED.exec(node.data.slice(Math.max(0, end - 2 * LONGEST_NAME), end))?.[1];
  if (!query || query.length > LONGEST_NAME) return null;
  const range = caret.cloneRange();
  range.setStart(node, end - query.length - 1);
  return { query, range, field };
}

export function completeMention({ range }: Mention, username: string): void {
  select(range);
  browserCommand('insertText', `@${username} `);
}
