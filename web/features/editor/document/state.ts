import { history } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { EditorState, Plugin, Selection } from 'prosemirror-state';
import { tableEditing } from 'prosemirror-tables';
import { isClosed } from './parts';
import { NODES } from './schema';

const UNDO_STEPS = 200;

/** There is always somewhere to write on after code, a picture or a table. */
const closingParagraph = new Plugin({
  appendTransaction(_transactions, _before, { doc, tr }) {
    if (!doc.lastChild || !isClosed(doc.lastChild)) return null;
    return tr.insert(doc.content.size, NODES.paragraph.create());
  },
});

/** The whole text, with one selection and one history. The caret starts at the end. */
export function createState(doc: Node): EditorState {
  const plugins = [history({ depth: UNDO_STEPS }), tableEditing(), closingParagraph];
  return EditorState.create({ doc, selection: Selection.atEnd(doc), plugins });
}
