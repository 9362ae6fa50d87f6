import { findComments } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { isNewcomer, UserModel } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';

/** A member stops being a newcomer by taking part, never by waiting. */
export async function establish(tx: Tx, userId: number): Promise<void> {
  const { modifiedCount } = await UserModel.updateOne(
    { _id: userId, isEstablished: false },
    { isEstablished: true },
  );
  if (modifiedCount > 0) announceList(tx, 'members');
}

/** A newcomer with writing that is held, or was rejected. */
export async function isSuspect(authorId: number): Promise<boolean> {
  const user = await UserModel.findById(authorId).lean();
  if (!user || !isNewcomer(user)) return false;
  const filter = { authorId, isHidden: true, hold: { $ne: null } };
  const found = await Promise.all([
    findPosts(FULL_SIGHT, filter, { fields: '_id' }).limit(1),
    findComments(FULL_SIGHT, filter, { fields: '_id', limit: 1 }),
  ]);
  return found.some(({ length }) => length > 0);
}
