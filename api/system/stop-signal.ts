const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const STOP_DEADLINE_MS = 9500;

/** npm passes SIGTERM to a shell, and Debian's shell dies of it without passing it on. */
function whenOrphanedByNpm(onOrphaned: () => void): void {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) onOrphaned();
  }, 250).unref();
}

/**
 * Resolves on Ctrl-C, SIGTERM or a closed terminal. From then on the process has ten seconds to
 * end. Further signals change nothing, since npm repeats the one that the terminal has sent.
 */
export async function whenAskedToStop(): Promise<void> {
  await new Promise<void>((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
    whenOrphanedByNpm(resolve);
  });
  setTimeout(() => {
    console.error('Stopping took too long.');
    process.exit(1);
  }, STOP_DEADLINE_MS).unref();
}
