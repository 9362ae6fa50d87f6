import { randomId } from './random';
import { currentUser } from './session';
import { readStored, writeStored } from './storage';

const KEY = 'visitor-id';

let id = readStored(KEY);

/** A random id for this browser, so that guests behind one IP address count as separate viewers. */
function visitorId(): string {
  if (!id) {
    id = randomId();
    writeStored(KEY, id);
  }
  return id;
}

/** For a request that counts a view. A member is known already. */
export function visitorHeaders(): Record<string, string> {
  return currentUser() ? {} : { 'X-Visitor-Id': visitorId() };
}
