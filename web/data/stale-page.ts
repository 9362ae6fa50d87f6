import { readStored, writeStored } from './storage';

const KEY = 'reloaded-at';
const QUIET_MS = 15_000;

let holds = 0;

/** For as long as the page holds something that a reload would lose. Returns how to let go. */
export function holdReloads(): () => void {
  holds++;
  return () => {
    holds--;
  };
}

async function isAnswered(path: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(5000);
    const { ok, status } = await fetch(path, { method: 'HEAD', cache: 'no-store', signal });
    return ok || status === 404;
  } catch {
    return false;
  }
}

/**
 * Code can fail to load although the forum answers: after an upgrade it is gone, and some browsers
 * never ask again for a module that has failed once. Only a reload mends that, and it keeps drafts.
 * With no answer, a reload would leave the browser's own error page.
 */
export async function reloadIfStale(error: unknown): Promise<void> {
  // Safari does not name the file.
  const [path = '/api/health'] = /\/assets\/[\w.-]+/.exec(String(error)) ?? [];
  if (!(await isAnswered(path)) || holds > 0) return;
  // Code that is missing for good must not reload the page for ever.
  if (Date.now() - Number(readStored(KEY)) < QUIET_MS) return;
  writeStored(KEY, String(Date.now()));
  location.reload();
}
