import type { Post, ReadMarks, ReadRange } from './schemas/posts';

/** All that any of these marks call read, in the fewest ranges. Their order does not matter. */
export function joinMarks(...marks: Partial<ReadMarks>[]): ReadMarks {
  const positions = marks.flatMap(({ readPosition }) => readPosition ?? []);
  const ranges = marks.flatMap(({ readRanges = [] }) => readRanges);
  if (positions.length + ranges.length === 0) return { readPosition: null, readRanges: [] };

  const start: ReadRange = { from: 0, to: Math.max(0, ...positions) };
  const readRanges: ReadRange[] = [];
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

/** A thread that was never opened is unread only if something happened since the member joined. */
export function isUnread(post: Post, member: { id: number; createdAt: string }): boolean {
  if (typeof post.readPosition === 'number') return post.lastReplyPosition > post.readPosition;
  if (post.authorId === member.id) return post.lastReplyPosition > 0;
  return post.lastActivityAt > member.createdAt;
}
