function copyThroughEvent(text: string): boolean {
  let wasCopied = false;
  function fill(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    event.clipboardData?.setData('text/plain', text);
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
    return copyThroughEvent(text);
  }
}
