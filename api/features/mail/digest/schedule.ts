import type { DigestChoice } from '@common/digest';
import { DAY_MS } from '@common/durations';

const PERIODS_MS = { daily: DAY_MS, weekly: 7 * DAY_MS };
/** After a longer outage, what is older than this is no news. */
const LONGEST_COVERED_MS = 30 * DAY_MS;

const before = (date: Date, ms: number): Date => new Date(date.getTime() - ms);

/** The filter for members whose digest is due. Missed ones do not add up: one covers the whole gap. */
export function dueAt(now: Date): object {
  return {
    $or: Object.entries(PERIODS_MS).map(([digest, periodMs]) => ({
      digest,
      digestedAt: { $lte: before(now, periodMs) },
    })),
  };
}

/** Switching it off and on again soon keeps its place, so nothing is lost or told twice. */
export function startOfDigest(digest: Exclude<DigestChoice, 'off'>, digestedAt: Date | null): Date {
  const now = new Date();
  return digestedAt && digestedAt > before(now, PERIODS_MS[digest]) ? digestedAt : now;
}

/** Where a digest that is written at `until` begins. */
export function coveredSince(digestedAt: Date | null, until: Date): Date {
  const earliest = before(until, LONGEST_COVERED_MS);
  return digestedAt && digestedAt > earliest ? digestedAt : earliest;
}
