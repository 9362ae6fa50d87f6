import { deleteSelected } from '../commands/delete';
import { take, type Controls } from './controls';
import { copySelection } from './copy';
import { listenForDrops } from './drag';
import { pressMouse } from './mouse';
import { filesIn, receive } from './paste';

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

/** Connects an editor to the page until `signal` aborts. Capturing puts it ahead of the blocks. */
export function listen(controls: Controls, signal: AbortSignal): void {
  const { holder } = controls;
  const first = { capture: true, signal };

  // With a picture selected, these go to the page's body.
  for (const type of ['copy', 'cut', 'paste'] as const) {
    window.addEventListener(type, (event) => onClipboard(event, controls), first);
  }
  holder.addEventListener('keydown', controls.readSelection, first);
  // The parent has the margins around the text.
  holder.parentElement?.addEventListener(
    'mousedown',
    (event) => pressMouse(event, controls, signal),
    first,
  );
  listenForDrops(controls, signal);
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
