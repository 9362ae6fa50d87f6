import { readStored, writeStored } from './storage';

const KEY = 'reloaded-at';
const QUIET_MS = 15_000;

let holds = 0;

/**
 * Prevents automatic reloads, which would lose unsaved work, until the returned function is called.
 */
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
 * Reloads the page when code fails to load although the forum is up: an upgrade has removed the
 * file, or the browser will not retry a failed import. Drafts survive the reload. While the forum
 * is down it does nothing, since a reload would show the browser's error page.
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
