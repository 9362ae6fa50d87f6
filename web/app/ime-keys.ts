/** What browsers give as the `keyCode` of a key that an input method has taken. */
const TAKEN_BY_IME = 229;

function endsComposition(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' && event.key !== 'Escape') return false;
  // Safari sends the key after the composition has ended, so `isComposing` is false by then.
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else marks that key
  if (event.keyCode === TAKEN_BY_IME) return true;
  // Android's keyboards compose every word, in English too, and their Enter means Enter.
  return event.isComposing && !navigator.userAgent.includes('Android');
}

/**
 * The Enter or Esc that ends the input of Chinese, Japanese or Korean text does nothing else: it
 * sends no form and closes no dialog. Call it before anything else listens for keys.
 */
export function leaveKeysToIme(): void {
  window.addEventListener(
    'keydown',
    (event) => {
      if (!endsComposition(event)) return;
      // The input method has had the key already. All that is left to prevent is the page's use of it.
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
