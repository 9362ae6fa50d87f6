import { randomId } from './random';
import { readStored, writeStored } from './storage';

const KEY = 'visitor-id';

let id = readStored(KEY);

/** Lets the views of guests who share one address count apart. */
export function visitorId(): string {
  if (!id) {
    id = randomId();
    writeStored(KEY, id);
  }
  return id;
}
