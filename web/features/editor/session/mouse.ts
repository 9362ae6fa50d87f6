import { Selection } from 'prosemirror-state';
import { CellSelection } from 'prosemirror-tables';
import { intoProse, selectBetween } from '../document/parts';
import { ProseTool } from '../tools/prose-tool';
import type { Block } from './block-list';
import { take, type Controls } from './controls';

// The browser selects within one block. This carries a selection on past code and pictures.

/** The block at the pointer's height, or the nearest one. */
export function blockAt({ clientY }: MouseEvent, { blocks }: Controls): Block | undefined {
  const isAtOrBelow = ({ view }: Block): boolean =>
    view.root.getBoundingClientRect().bottom > clientY;
  return blocks.all.find(isAtOrBelow) ?? blocks.all.at(-1);
}

/** Code or a picture is selected only once the pointer has passed all of it. */
function headAt(event: MouseEvent, { part, view }: Block, { state }: Controls): number {
  if (view instanceof ProseTool) return view.positionAt(event);
  const isAbove = event.clientY < view.root.getBoundingClientRect().top;
  return isAbove || state.selection.anchor <= part.from
    ? intoProse(state.doc, part.from, -1)
    : intoProse(state.doc, part.to, 1);
}

function extendTo(event: MouseEvent, block: Block, controls: Controls): void {
  const { doc, selection, tr } = controls.state;
  if (selection instanceof CellSelection) return;
  const extended = selectBetween(doc, selection.anchor, headAt(event, block, controls));
  if (!extended.eq(selection)) controls.dispatch(tr.setSelection(extended));
}

function followDrag(origin: Block, controls: Controls, closed: AbortSignal): void {
  const { blocks } = controls;
  const dragging = new AbortController();
  const options = { signal: dragging.signal };
  closed.addEventListener('abort', () => dragging.abort(), options);

  function move(event: MouseEvent): void {
    const block = blockAt(event, controls);
    if (!block || (block === origin && !blocks.dragged)) return;
    if (!blocks.dragged) controls.readSelection();
    blocks.dragged = origin;
    extendTo(event, block, controls);
  }

  function finish(): void {
    dragging.abort();
    if (!blocks.dragged) return;
    controls.readSelection();
    blocks.dragged = undefined;
    controls.focus();
  }

  window.addEventListener('mousemove', move, options);
  window.addEventListener('mouseup', finish, options);
  window.addEventListener('dragstart', finish, options);
}

/** The margins and the gaps between blocks, but not a block's bar or the scroll bar. */
function isBesideText({ target, currentTarget, offsetX }: MouseEvent): boolean {
  if (!(target instanceof Element) || target.closest('.framed-block')) return false;
  return target !== currentTarget || (offsetX >= 0 && offsetX < target.clientWidth);
}

/** Puts the caret at the pointer and follows the drag, where the browser would do neither. */
function placeCaret(event: MouseEvent, controls: Controls, signal: AbortSignal): void {
  const block = blockAt(event, controls);
  if (!block) return;
  take(event);
  const { view, part } = block;
  const { doc, tr } = controls.state;
  const isProse = view instanceof ProseTool;
  const position = isProse ? view.positionAt(event) : part.from;
  controls.dispatch(tr.setSelection(Selection.near(doc.resolve(position))));
  view.focus();
  if (!isProse) return;
  controls.blocks.dragged = block;
  followDrag(block, controls, signal);
}

export function pressMouse(event: MouseEvent, controls: Controls, signal: AbortSignal): void {
  const { blocks } = controls;
  const pressed = blocks.all.find(({ view }) => view.field.contains(event.target as Node));
  const block = pressed ?? (isBesideText(event) ? blockAt(event, controls) : undefined);
  if (!block || event.button !== 0) return;
  controls.readSelection();
  const focused = blocks.focused();

  if (
    event.shiftKey &&
    focused?.part.type === 'prose' &&
    (pressed !== focused || controls.isWide)
  ) {
    take(event);
    extendTo(event, block, controls);
    return;
  }
  // A selection that we highlight ourselves is redrawn when it is cleared, and Firefox then loses
  // the focus.
  const isPainted = event.target instanceof Element && event.target.closest('span.is-covered');
  if (!pressed || isPainted) {
    placeCaret(event, controls, signal);
    return;
  }
  const { selection, tr } = controls.state;
  if (controls.isWide) controls.dispatch(tr.setSelection(Selection.near(selection.$head)));
  if (block.part.type === 'prose') followDrag(block, controls, signal);
}
