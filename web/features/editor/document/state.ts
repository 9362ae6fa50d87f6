import { history } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { EditorState, Plugin, Selection, TextSelection } from 'prosemirror-state';
import { fixTables, tableEditing } from 'prosemirror-tables';
import { isClosed } from './parts';
import { NODES } from './schema';
import { crossesCells, TextAcrossCells } from './table-edges';

const UNDO_STEPS = 200;

/** Keeps a paragraph at the end, so that one can go on typing after code, a picture or a table. */
const closingParagraph = new Plugin({
  appendTransaction(_transactions, _before, { doc, tr }) {
    if (!doc.lastChild || !isClosed(doc.lastChild)) return null;
    return tr.insert(doc.content.size, NODES.paragraph.create());
  },
});

const { spec: stockTables } = tableEditing();

/**
 * The stock plugin turns a selection that ends at a cell's start into the whole paragraph in which
 * it began, which the next key would delete. Here, selected text stays as the writer chose it.
 */
const tables = new Plugin({
  ...stockTables,
  appendTransaction(transactions, before, state) {
    if (!(state.selection instanceof TextSelection)) {
      return stockTables.appendTransaction?.(transactions, before, state);
    }
    const tr = fixTables(state, before);
    const { selection } = tr ?? state;
    if (selection instanceof TextAcrossCells || !crossesCells(selection)) return tr;
    return (tr ?? state.tr).setSelection(new TextAcrossCells(selection.$anchor, selection.$head));
  },
});

/** The whole text, with one selection and one history. The caret starts at the end. */
export function createState(doc: Node): EditorState {
  const plugins = [history({ depth: UNDO_STEPS }), tables, closingParagraph];
  return EditorState.create({ doc, selection: Selection.atEnd(doc), plugins });
}
