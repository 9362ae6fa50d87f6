import { LIMITS } from './limits';
import type { PositionRange, Post, ReadMarks } from './schemas/posts';

/** All that any of these marks call read, in the fewest ranges. Their order does not matter. */
export function joinMarks(...marks: Partial<ReadMarks>[]): ReadMarks {
  const positions = marks.flatMap(({ readPosition }) => readPosition ?? []);
  const ranges = marks.flatMap(({ readRanges = [] }) => readRanges);
  if (positions.length + ranges.length === 0) return { readPosition: null, readRanges: [] };

  const start: PositionRange = { from: 0, to: Math.max(0, ...positions) };
  const readRanges: PositionRange[] = [];
  for (const { from, to } of ranges.sort((a, b) => a.from - b.from)) {
    const last = readRanges.at(-1) ?? start;
    if (from <= last.to + 1) last.to = Math.max(last.to, to);
    else readRanges.push({ from, to });
  }
  return { readPosition: start.to, readRanges };
}

/** Position 0 is the post itself. */
export function hasRead(marks: Partial<ReadMarks>, position: number): boolean {
  const { readPosition, readRanges = [] } = marks;
  return (
    position <= (readPosition ?? -1) ||
    readRanges.some(({ from, to }) => from <= position && position <= to)
  );
}

/** What the positions of a thread's replies leave out, up to the last one that was given out. */
export function findMissingRanges(positions: number[], lastGiven: number): PositionRange[] {
  const ends = [...positions].sort((a, b) => a - b).concat(lastGiven + 1);
  return ends
    .map((end, at) => ({ from: (ends[at - 1] ?? 0) + 1, to: end - 1 }))
    .filter(({ from, to }) => from <= to)
    .slice(-LIMITS.missingRanges);
}

type Replies = Pick<Post, 'repliesCount' | 'lastReplyPosition' | 'missingRanges'>;

export function countUnseenReplies(replies: Replies, marks: Partial<ReadMarks>): number {
  const { repliesCount, lastReplyPosition: last, missingRanges } = replies;
  const { readPosition, readRanges } = joinMarks(marks, { readRanges: missingRanges });
  const passed = [{ from: 1, to: readPosition ?? 0 }, ...readRanges].reduce(
    (sum, { from, to }) => sum + Math.max(0, Math.min(to, last) - from + 1),
    0,
  );
  return Math.min(repliesCount, last - passed);
}

/** Replies are unread only in a thread that the member has opened or watches. */
export function countUnread(post: Post): number {
  const isFollowed = typeof post.readPosition === 'number' || post.isWatching;
  return isFollowed ? countUnseenReplies(post, post) : 0;
}

/** A thread that the member has never opened, and in which something happened lately. */
export function isNewTo(post: Post, member: { id: number; caughtUpAt: string }): boolean {
  if (typeof post.readPosition === 'number' || post.authorId === member.id) return false;
  return post.lastActivityAt > member.caughtUpAt;
}
