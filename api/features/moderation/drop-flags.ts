import type { Tx } from '@api/db/transaction';

/** In the transaction that deletes a reply, or (with no `commentId`) a whole thread. */
export function dropFlags(_tx: Tx, _place: { postId: number; commentId?: number }): Promise<void> {
  return Promise.resolve();
}
