import { Selection, TextSelection, type Command } from 'prosemirror-state';
import { ProseTool } from '../tools/prose-tool';
import { take, type Controls } from './controls';
import { selectedSlice } from './copy';
import { blockAt } from './mouse';
import { receive } from './paste';

/** Moves or copies what is selected, and selects it in its new place. */
export function dropSelection(position: number, isCopy: boolean): Command {
  return ({ selection, tr }, dispatch) => {
    if (!isCopy) tr.deleteSelection();
    const [start, steps] = [tr.mapping.map(position), tr.steps.length];
    tr.replaceRange(start, start, selectedSlice(selection));
    const end = tr.mapping.slice(steps).map(start);
    const [$start, $end] = [tr.doc.resolve(start), tr.doc.resolve(end)];
    dispatch?.(tr.setSelection(TextSelection.between($start, $end)));
    return true;
  };
}

function onDrop(event: DragEvent, isOwn: boolean, controls: Controls): void {
  const [block, data] = [blockAt(event, controls), event.dataTransfer];
  if (!block || !data) return;
  const { view, part } = block;
  const isProse = view instanceof ProseTool;
  // ProseMirror moves text within one block, and the browser drops text into code.
  if (isProse ? view.view.dragging : isOwn || data.files.length === 0) return;
  take(event);
  const { doc, selection, tr } = controls.state;
  const position = isProse ? view.positionAt(event) : part.to;
  if (isOwn && !selection.empty) {
    controls.change(dropSelection(position, event.ctrlKey || event.altKey));
  } else {
    controls.dispatch(tr.setSelection(Selection.near(doc.resolve(position))));
    receive(event, data, controls);
  }
}

/** Takes what is dropped on the text: its own selection, or something from elsewhere. */
export function listenForDrops(controls: Controls, signal: AbortSignal): void {
  const { holder } = controls;
  const first = { capture: true, signal };
  let isOwn = false;

  holder.addEventListener('dragstart', () => (isOwn = true), first);
  holder.addEventListener('dragend', () => (isOwn = false), first);
  holder.addEventListener(
    'dragover',
    (event) => {
      // Firefox may refuse to say what is being dragged out of a text area.
      if (!isOwn && event.dataTransfer?.types.includes('Files')) event.preventDefault();
    },
    first,
  );
  holder.addEventListener(
    'drop',
    (event) => {
      onDrop(event, isOwn, controls);
      // No `dragend` arrives here once the dragged text has left the page.
      isOwn = false;
    },
    first,
  );
}
