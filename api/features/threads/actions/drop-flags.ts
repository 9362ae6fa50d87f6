import { FlagModel } from '@api/db/models/flag';
import type { Tx } from '@api/db/transaction';

/** In the transaction that deletes a reply, or (with no `commentId`) a whole thread. */
export async function dropFlags(
  tx: Tx,
  { postId, commentId }: { postId: number; commentId?: number },
): Promise<void> {
  const { deletedCount } = await FlagModel.deleteMany(
    commentId === undefined ? { postId } : { postId, commentId },
  );
  if (deletedCount > 0) tx.push('admin', 'admin:changed', { list: 'flags' });
}
