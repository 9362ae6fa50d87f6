import { cleanTree } from '@web/shared/html/purify';
import { clipboardOf, fillClipboard, type Flavours } from './clipboard';

function copyThroughEvent(flavours: Flavours): boolean {
  let wasCopied = false;
  function fill(event: ClipboardEvent): void {
    event.stopImmediatePropagation();
    fillClipboard(event, flavours);
    wasCopied = event.clipboardData !== null;
  }
  window.addEventListener('copy', fill, true);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only way on plain HTTP
  document.execCommand('copy');
  window.removeEventListener('copy', fill, true);
  return wasCopied;
}

/** Resolves to whether it worked. `navigator.clipboard` is missing on plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyThroughEvent({ 'text/plain': text });
  }
}

/** Copies rich content, which keeps its formats when pasted into an editor. Says whether it worked. */
export function copyHtml(html: string): boolean {
  return copyThroughEvent(clipboardOf(cleanTree(html)));
}
