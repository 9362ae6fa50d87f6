// The forum's tabs agree through Web Locks, which the browser frees when a tab closes or crashes.

const VISIBLE = 'visible-tab';
/** Longer than the same event can take to reach another tab. */
const CLAIM_MS = 60_000;

/** Lets the other tabs know whenever this one is on screen, until `signal` aborts. */
export function shareVisibility(signal: AbortSignal): void {
  let release = (): void => undefined;
  function update(): void {
    release();
    if (document.hidden || signal.aborted) return;
    const released = new Promise<void>((resolve) => (release = resolve));
    void navigator.locks.request(VISIBLE, { mode: 'shared' }, () => released);
  }
  document.addEventListener('visibilitychange', update, { signal });
  signal.addEventListener('abort', update);
  update();
}

export async function isAnyTabVisible(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return !document.hidden || held.some(({ name }) => name === VISIBLE);
}

/** True in the one tab that asks first. */
export function claim(name: string): Promise<boolean> {
  return new Promise((answer) => {
    void navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
      answer(lock !== null);
      if (lock) await new Promise((resolve) => setTimeout(resolve, CLAIM_MS));
    });
  });
}
