import { Selection } from 'prosemirror-state';
import { deleteSelected } from '../commands/delete';
import { ProseTool } from '../tools/prose-tool';
import type { Controls } from './controls';
import { copySelection } from './copy';
import { blockAt, pressMouse } from './mouse';
import { filesIn, receive } from './paste';

function take(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Plain text in a block of code is the browser's to copy and paste. */
function onClipboard(event: ClipboardEvent, controls: Controls): void {
  const type = controls.blocks.focused()?.part.type;
  const data = event.clipboardData;
  const isPaste = event.type === 'paste';
  if (!type || !data || (type === 'code' && !(isPaste && filesIn(data).length > 0))) return;
  take(event);
  controls.readSelection();
  if (isPaste) receive(event, data, controls);
  else copySelection(event, controls);
}

function onDrop(event: DragEvent, controls: Controls): void {
  const [block, data] = [blockAt(event, controls), event.dataTransfer];
  if (!block || !data) return;
  const { view, part } = block;
  const isProse = view instanceof ProseTool;
  // ProseMirror moves its own text, and the browser drops text into code.
  if (isProse ? view.view.dragging : data.files.length === 0) return;
  take(event);
  const { doc, tr } = controls.state;
  const $point = doc.resolve(isProse ? view.positionAt(event) : part.to);
  controls.dispatch(tr.setSelection(Selection.near($point)));
  receive(event, data, controls);
}

/** Connects an editor to the page until `signal` aborts. Capturing puts it ahead of the blocks. */
export function listen(controls: Controls, signal: AbortSignal): void {
  const { holder } = controls;
  const first = { capture: true, signal };

  // With a picture selected, these go to the page's body.
  for (const type of ['copy', 'cut', 'paste'] as const) {
    window.addEventListener(type, (event) => onClipboard(event, controls), first);
  }
  holder.addEventListener('keydown', controls.readSelection, first);
  holder.addEventListener('mousedown', (event) => pressMouse(event, controls, signal), first);
  holder.addEventListener('drop', (event) => onDrop(event, controls), first);
  holder.addEventListener(
    'dragover',
    (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    },
    first,
  );
  holder.addEventListener(
    'compositionstart',
    () => {
      if (controls.isWide) controls.run(deleteSelected);
    },
    first,
  );

  // Undo from the browser's menu, or by shaking a phone.
  holder.addEventListener(
    'beforeinput',
    (event) => {
      if (!event.inputType.startsWith('history') || !controls.blocks.focused()) return;
      take(event);
      controls.perform(event.inputType === 'historyUndo' ? 'undo' : 'redo');
    },
    first,
  );
}
