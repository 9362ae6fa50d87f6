import { placeCaret } from './caret';
import { copyBlocks, receive } from './clipboard';
import type { Controls } from './controls';
import { handleKey } from './keys';

function placeCaretAtPointer({ clientX, clientY }: DragEvent, { holder, list }: Controls): void {
  const position =
    'caretPositionFromPoint' in document ? document.caretPositionFromPoint(clientX, clientY) : null;
  const field = list.places().find((place) => place.field.contains(position?.offsetNode ?? holder));
  if (!position || !field?.field.isContentEditable) return;
  list.focus(field.index, 'end');
  placeCaret(position.offsetNode, position.offset);
}

/** Connects an editor to the page until `signal` aborts. Capturing puts it ahead of Editor.js. */
export function listen(controls: Controls, signal: AbortSignal): void {
  const { holder, list, perform } = controls;
  const first = { capture: true, signal };

  window.addEventListener('keydown', (event) => handleKey(event, controls), first);
  window.addEventListener('copy', (event) => copyBlocks(event, controls), first);
  window.addEventListener('cut', (event) => copyBlocks(event, controls), first);
  window.addEventListener(
    'paste',
    (event) => {
      const isHere = event.target instanceof Node && holder.contains(event.target);
      if (isHere || list.selected().length > 0) receive(event, event.clipboardData, controls);
    },
    first,
  );

  // A click on the toolbar must leave selected text and blocks, and a phone's keyboard, as they are.
  const toolbar = holder.closest('.rich-editor')?.querySelector('[role=toolbar]');
  window.addEventListener(
    'mousedown',
    (event) => {
      if (!(event.target instanceof Node && toolbar?.contains(event.target))) return;
      event.preventDefault();
      event.stopPropagation();
    },
    first,
  );

  // Text dragged within the editor is moved by the browser.
  let isOwnDrag = false;
  holder.addEventListener('dragstart', () => (isOwnDrag = true), first);
  window.addEventListener('dragend', () => (isOwnDrag = false), first);
  holder.addEventListener(
    'dragover',
    (event) => {
      event.stopPropagation();
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    },
    first,
  );
  holder.addEventListener(
    'drop',
    (event) => {
      event.stopPropagation();
      const isIntoCode =
        event.target instanceof HTMLTextAreaElement && !event.dataTransfer?.files.length;
      if (isOwnDrag || isIntoCode) return;
      placeCaretAtPointer(event, controls);
      receive(event, event.dataTransfer, controls);
    },
    first,
  );

  // Undo from the browser's menu, or by shaking a phone.
  holder.addEventListener(
    'beforeinput',
    (event) => {
      if (!event.inputType.startsWith('history')) return;
      event.preventDefault();
      perform(event.inputType === 'historyUndo' ? 'undo' : 'redo');
    },
    first,
  );
}
