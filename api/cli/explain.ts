import { codeOf, messageOf } from '@api/system/errors';

const LISTEN_ADVICE: Record<string, string> = {
  EADDRINUSE: 'Another program has this port. Stop it, or set PORT to a free one.',
  EACCES: 'This user may not listen on this port. Set PORT to 1024 or more.',
  EADDRNOTAVAIL: 'This machine has no such address. Set HOST to 127.0.0.1 or 0.0.0.0.',
};

function adviceFor(error: Error): string | undefined {
  if ('syscall' in error && error.syscall === 'listen') return LISTEN_ADVICE[String(codeOf(error))];
  if (codeOf(error) === 'ENOENT') return 'That file or its folder does not exist.';
  if (/ServerSelectionError|MongoParseError/.test(error.name) || codeOf(error) === 18) {
    return 'Could not open the database. Check MONGODB_URI, and that the database is running.';
  }
  return undefined;
}

/** An error as the person at the terminal needs it: what went wrong and, if known, what to do. */
export function explain(error: unknown): string {
  const advice = error instanceof Error ? adviceFor(error) : undefined;
  return advice ? `${advice}\n(${messageOf(error)})` : messageOf(error);
}
