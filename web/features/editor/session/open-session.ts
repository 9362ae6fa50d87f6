import EditorJS, { type LogLevels } from '@editorjs/editorjs';
import { paragraph } from '../blocks/block';
import { htmlToBlocks } from '../blocks/to-blocks';
import type { ToolConfig } from '../tools/parts';
import { editorTools } from '../tools/tools';
import { Session, type SessionEvents } from './session';

type OpenOptions = ToolConfig & SessionEvents & { html: string };

/** Editor.js clears the page's selection as it starts, under someone typing in another field. */
async function sparingSelection(starting: Promise<void>): Promise<void> {
  const selection = getSelection() ?? {};
  Object.assign(selection, { removeAllRanges: () => undefined });
  await starting.finally(() => Reflect.deleteProperty(selection, 'removeAllRanges'));
}

/** Opens an editor in `parent` and closes it when `signal` aborts. Null if that came first. */
export async function openSession(
  parent: HTMLElement,
  options: OpenOptions,
  signal: AbortSignal,
): Promise<Session | null> {
  // Each editor has its own holder, so one that is still closing cannot empty the next.
  const holder = parent.appendChild(document.createElement('div'));
  signal.addEventListener('abort', () => holder.remove());
  holder.hidden = true;

  const editor = new EditorJS({
    holder,
    tools: editorTools(options),
    defaultBlock: 'text',
    data: { blocks: options.html ? htmlToBlocks(options.html) : [paragraph()] },
    inlineToolbar: false,
    minHeight: 0,
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- Editor.js ships the enum as a type only
    logLevel: 'ERROR' as LogLevels,
  });
  await sparingSelection(editor.isReady);
  if (signal.aborted) {
    editor.destroy();
    return null;
  }
  signal.addEventListener('abort', () => editor.destroy());
  holder.hidden = false;
  return new Session(editor, holder, options, signal);
}
