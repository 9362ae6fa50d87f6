import type { NotificationType } from '@common/schemas/notifications';
import { cachedReadership } from '@api/access/readership';
import { sees } from '@api/access/sight';
import { toSignedIn } from '@api/access/viewer';
import type { Tx } from '@api/db/transaction';
import { loadUser } from '@api/features/members/queries';
import { findStaffIds } from '@api/features/members/staff-notifications';
import { notify, type Notice, type NotifiedPost } from './notify';

// What passes between staff and authors.

type Subject = Pick<Notice, 'post' | 'commentId'> & { authorId: number };

/** Tells all staff but the author, who must not judge their own writing. */
export async function tellStaff(
  tx: Tx,
  type: 'review' | 'flag',
  actorId: number,
  { authorId, ...place }: Subject,
): Promise<void> {
  const staffIds = await findStaffIds();
  await notify(
    tx,
    staffIds.filter((id) => id !== authorId).map((userId) => ({ ...place, userId, type, actorId })),
  );
}

/** Nobody is told of what they did to their own writing. */
export function tellAuthor(
  tx: Tx,
  type: NotificationType,
  actorId: number,
  { authorId, ...place }: Subject,
): Promise<void> {
  return notify(tx, [{ ...place, userId: authorId, type, actorId }]);
}

/** An author who cannot read the new section learns only that the post has moved. */
export async function tellOfMove(
  tx: Tx,
  actorId: number,
  post: NotifiedPost & { authorId: number },
): Promise<void> {
  const { authorId } = post;
  const author = toSignedIn(await loadUser(authorId, { evenIfDeleted: true }));
  const isInSight = sees((await cachedReadership(null)).sightOf(author), post.sectionId);
  const subject = { post: isInSight ? post : null, commentId: null, authorId };
  await tellAuthor(tx, 'staff_move', actorId, subject);
}
