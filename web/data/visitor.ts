import { randomId } from './random';
import { readStored, writeStored } from './storage';

const KEY = 'visitor-id';

let id = readStored(KEY);

/** A random id for this browser, so that guests behind one IP address count as separate viewers. */
export function visitorId(): string {
  if (!id) {
    id = randomId();
    writeStored(KEY, id);
  }
  return id;
}
