import type { NotificationType } from '@common/schemas/notifications';
import { cachedReadership } from '@api/access/readership';
import { sees, type Sight } from '@api/access/sight';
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

async function sightOf(userId: number): Promise<Sight> {
  const user = await loadUser(userId, { evenIfDeleted: true });
  return (await cachedReadership(null)).sightOf(await toSignedIn(user));
}

/** The notice names no post, so that it outlives the erased one. */
export async function tellOfErasure(
  tx: Tx,
  type: 'staff_delete_post' | 'staff_delete_comment',
  actorId: number,
  post: NotifiedPost,
  authorId: number,
): Promise<void> {
  if (sees(await sightOf(authorId), post.sectionId))
    await tellAuthor(tx, type, actorId, { post: null, commentId: null, authorId });
}

/** An author who loses sight of the post learns only that it has moved. */
export async function tellOfMove(
  tx: Tx,
  actorId: number,
  post: NotifiedPost & { authorId: number },
  fromId: number,
): Promise<void> {
  const { authorId } = post;
  const sight = await sightOf(authorId);
  const isInSight = sees(sight, post.sectionId);
  if (!isInSight && !sees(sight, fromId)) return;
  const subject = { post: isInSight ? post : null, commentId: null, authorId };
  await tellAuthor(tx, 'staff_move', actorId, subject);
}
