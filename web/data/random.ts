/** `crypto.randomUUID` is missing on plain HTTP, which plant networks use. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Half to one and a half times the delay, so that browsers do not all come back at once. */
export function jittered(delayMs: number): number {
  return delayMs * (0.5 + Math.random());
}
