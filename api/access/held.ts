import { can } from '@common/abilities';
import { postRoom } from '@common/live/events';
import type { Audience } from '@api/db/models/event';
import type { WritingRecord } from '@api/db/models/writing';
import type { Reader } from './viewer';

// Held writing is for its author and staff alone.

/** What a read takes in besides what all can see. */
export interface Showing {
  /** All that is deleted or held. */
  evenIfHidden?: boolean;
  /** What is held, if this reader may see it. */
  heldFor?: Reader;
}

type Written = Pick<WritingRecord, 'authorId' | 'hold'>;

export function isStaff({ id, role }: Reader): boolean {
  return id !== null && can({ id, role }, 'review.open');
}

export function isShown(
  { isHidden, deletedAt, authorId }: Pick<WritingRecord, 'isHidden' | 'deletedAt' | 'authorId'>,
  { evenIfHidden, heldFor }: Showing,
): boolean {
  if (!isHidden || evenIfHidden) return true;
  return heldFor !== undefined && !deletedAt && (heldFor.id === authorId || isStaff(heldFor));
}

/** Who is told of a post, or of a reply in it. */
export function audiencesOf(post: Written & { _id: number }, comment?: Written): Audience[] {
  const held = [post, comment].flatMap((writing) => (writing?.hold ? writing.authorId : []));
  const [authorId] = held;
  if (authorId === undefined) return [postRoom(post._id)];
  return held.every((id) => id === authorId) ? ['staff', `member:${authorId}`] : ['staff'];
}
