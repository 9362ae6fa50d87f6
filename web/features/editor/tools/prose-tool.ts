import type { Node } from 'prosemirror-model';
import { EditorState, Plugin, Selection, TextSelection, type Transaction } from 'prosemirror-state';
import { tableEditing } from 'prosemirror-tables';
import { StepMap } from 'prosemirror-transform';
import { Decoration, DecorationSet, EditorView } from 'prosemirror-view';
import type { Direction, Part } from '../document/parts';
import { schema } from '../document/schema';
import type { BlockView, Drawing, Host, ToolOptions } from './block-view';
import { DIRECTED_VIEWS } from './directions';
import { create } from './elements';

/** Selecting cells with the mouse. Mending tables is left to the whole text's state. */
const cellSelection = new Plugin({ ...tableEditing().spec, appendTransaction: undefined });

/** The part of the whole text's selection that lies in this block, in the block's own positions. */
function ownSelection(selection: Selection, { from, to }: Part, doc: Node): Selection {
  if (selection.from >= from && selection.to <= to && selection.to - selection.from < to - from) {
    return selection.map(doc, StepMap.offset(-from));
  }
  const within = (position: number): number => Math.min(Math.max(position, from), to) - from;
  return TextSelection.between(
    doc.resolve(within(selection.anchor)),
    doc.resolve(within(selection.head)),
  );
}

/**
 * For 200 ms after it gets the focus, ProseMirror undoes a move of the caret to its very start,
 * which it blames on the browser. After a key such as Home, the move is wanted and must stay.
 */
function forgetFocusTime(view: EditorView): void {
  Object.assign(Reflect.get(view, 'input') as object, { lastFocus: 0 });
}

/**
 * All the prose between two blocks of code or pictures, in one ProseMirror view. The view's own
 * state is a copy: what is done in it is passed to the whole text, and drawn from there.
 */
export class ProseTool implements BlockView {
  static readonly isReadOnlySupported = true;

  readonly root = create('div', { class: 'prose-block' });
  readonly view: EditorView;
  private readonly host: Host;
  private state = EditorState.create({ schema, plugins: [cellSelection] });
  private start = 0;
  private isCovered = false;

  constructor({ config }: ToolOptions) {
    const host = (this.host = config.attach(this));
    this.view = new EditorView(this.root, {
      state: this.state,
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': host.label,
        'aria-placeholder': host.placeholder,
      },
      nodeViews: DIRECTED_VIEWS,
      decorations: (state) => this.paint(state),
      dispatchTransaction: (tr) => this.passOn(tr),
      handleKeyDown(view, event) {
        forgetFocusTime(view);
        return host.pressKey(event);
      },
      handleTextInput: (view, from, to, text) => {
        if (view.composing) return false;
        host.typeText(text, this.start + from, this.start + to);
        return true;
      },
    });
  }

  get field(): HTMLElement {
    return this.view.dom;
  }

  render(): HTMLElement {
    return this.root;
  }

  save(): object {
    return this.state.doc.toJSON() as object;
  }

  destroy(): void {
    this.view.destroy();
  }

  draw({ part, state, role }: Drawing): void {
    const { tr, doc } = this.state;
    if (!doc.content.eq(part.content)) tr.replaceWith(0, doc.content.size, part.content);
    const selection =
      role === 'idle'
        ? Selection.near(tr.selection.$head)
        : ownSelection(state.selection, part, tr.doc);
    if (!selection.eq(tr.selection)) tr.setSelection(selection);
    if (role === 'leads') tr.setStoredMarks(state.storedMarks);
    this.start = part.from;
    this.isCovered = role === 'covered';
    this.state = this.state.apply(tr);
    this.view.updateState(this.state);
  }

  focus(): void {
    this.view.focus();
  }

  scrollToCaret(): void {
    this.state = this.state.apply(this.state.tr.scrollIntoView());
    this.view.updateState(this.state);
  }

  selectionIn(doc: Node): Selection {
    return this.state.selection.map(doc, StepMap.offset(this.start));
  }

  /** The place in the text that is nearest to a point on the screen. */
  positionAt({ clientX, clientY }: MouseEvent): number {
    const { left, right, top, bottom } = this.field.getBoundingClientRect();
    const point = { left: Math.min(Math.max(clientX, left + 1), right - 1), top: clientY };
    const { doc } = this.state;
    const outside = clientY < (top + bottom) / 2 ? 0 : doc.content.size;
    const inside = clientY > top && clientY < bottom ? this.view.posAtCoords(point)?.pos : null;
    return this.start + Selection.near(doc.resolve(inside ?? outside)).head;
  }

  /** Whether the caret is on the last line of its paragraph in this direction, as it wraps now. */
  isOnOuterLine(direction: Direction): boolean {
    const { $head } = this.state.selection;
    const caret = this.view.coordsAtPos($head.pos);
    const edge = this.view.coordsAtPos(direction === 1 ? $head.end() : $head.start());
    return caret.top < edge.bottom && edge.top < caret.bottom;
  }

  isRightToLeft(): boolean {
    const { node } = this.view.domAtPos(this.state.selection.$head.start());
    return node instanceof Element && getComputedStyle(node).direction === 'rtl';
  }

  boxAt(position: number): { left: number; bottom: number } {
    return this.view.coordsAtPos(position - this.start);
  }

  private paint({ doc, selection: { from, to } }: EditorState): DecorationSet | null {
    if (!this.isCovered) return null;
    return DecorationSet.create(doc, [Decoration.inline(from, to, { class: 'is-covered' })]);
  }

  private passOn(own: Transaction): void {
    this.state = this.state.apply(own);
    const { tr } = this.host.state;
    for (const step of own.steps.map((each) => each.map(StepMap.offset(this.start)))) {
      if (step) tr.step(step);
    }
    if (own.docChanged || own.selectionSet) tr.setSelection(this.selectionIn(tr.doc));
    if (own.storedMarksSet) tr.setStoredMarks(own.storedMarks);
    if (own.scrolledIntoView) tr.scrollIntoView();
    // Undo takes back all that one composition wrote.
    this.host.receive(tr.setMeta('composition', own.getMeta('composition')));
  }
}
