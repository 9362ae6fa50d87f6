const tails = new Map<string, Promise<void>>();

/** Runs `work` once all earlier work on any of these keys has ended. */
export async function inTurn<T>(keys: string[], work: () => Promise<T>): Promise<T> {
  const earlier = keys.flatMap((key) => tails.get(key) ?? []);
  let release = (): void => undefined;
  const turn = new Promise<void>((resolve) => (release = resolve));
  for (const key of keys) tails.set(key, turn);
  try {
    await Promise.all(earlier);
    return await work();
  } finally {
    for (const key of keys) if (tails.get(key) === turn) tails.delete(key);
    release();
  }
}
