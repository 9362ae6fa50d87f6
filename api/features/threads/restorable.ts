import { DAY_MS } from '@common/durations';
import { LIMITS } from '@common/limits';

export const RESTORABLE_MS = LIMITS.restoreDays * DAY_MS;

/** What was deleted before this can no longer be restored, and is erased. */
export function restorableSince(): Date {
  return new Date(Date.now() - RESTORABLE_MS);
}
