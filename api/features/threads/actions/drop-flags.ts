import { FlagModel } from '@api/db/models/flag';
import type { PostPlace } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';

/** In the transaction that deletes a reply, or (with no `commentId`) a whole thread. */
export async function dropFlags(tx: Tx, post: PostPlace, commentId?: number): Promise<void> {
  const { deletedCount } = await FlagModel.deleteMany({
    postId: post._id,
    ...(commentId && { commentId }),
  });
  if (deletedCount > 0) announceList(tx.about(post), 'flags');
}
