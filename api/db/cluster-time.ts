import type { mongo } from 'mongoose';

/**
 * MongoDB's own clock, which orders commits the same way for every server: seconds, and a count
 * within the second. A million writes a second fit in a number without loss.
 */
export function toClusterTime(timestamp: mongo.Timestamp | undefined): number {
  return timestamp ? timestamp.t * 1e6 + timestamp.i : 0;
}
