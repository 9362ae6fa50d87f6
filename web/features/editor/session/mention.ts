import type { Command, EditorState } from 'prosemirror-state';
import { MENTION_START, NAME_CHARACTER } from '@common/html/mention';
import { MARKS, NODES } from '../document/schema';

const LONGEST_NAME = 30;
const BEING_TYPED = new RegExp(`${MENTION_START}(${NAME_CHARACTER}{0,${LONGEST_NAME}})$`, 'u');

export interface TypedName {
  /** What follows the `@`, which may be nothing yet. */
  query: string;
  /** Where the `@` is. */
  from: number;
}

/** The name being typed at the caret, unless it is in code or a link. */
export function nameAtCaret({ selection: { $head, empty } }: EditorState): TypedName | null {
  const { parent, parentOffset, nodeBefore } = $head;
  const isVerbatim = [MARKS.inlineCode, MARKS.key, MARKS.link].some((mark) =>
    mark.isInSet(nodeBefore?.marks ?? []),
  );
  if (!empty || parent.type === NODES.code || isVerbatim) return null;
  const start = Math.max(0, parentOffset - 3 * LONGEST_NAME);
  const query = BEING_TYPED.exec(parent.textBetween(start, parentOffset, null, ' '))?.[1];
  return query === undefined ? null : { query, from: $head.pos - query.length - 1 };
}

export function completeMention(username: string): Command {
  return (state, dispatch) => {
    const typed = nameAtCaret(state);
    if (typed) dispatch?.(state.tr.insertText(`@${username} `, typed.from, state.selection.head));
    return typed !== null;
  };
}
