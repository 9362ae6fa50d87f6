import type { Tx } from '@api/db/transaction';
import type { Viewer } from '@api/http/viewer';

/** `subject` is a title or name. It must not outlive an erased post, so erasing passes none. */
export function logAdminAction(
  _tx: Tx,
  _admin: Pick<Viewer, 'id'>,
  _entry: {
    action:
      | `post.${'edit' | 'delete' | 'restore' | 'erase' | 'pin' | 'unpin' | 'lock' | 'unlock'}`
      | `comment.${'edit' | 'delete' | 'erase'}`
      | `section.${'create' | 'edit' | 'delete'}`;
    postId?: number;
    commentId?: number;
    subject?: string;
  },
): Promise<void> {
  return Promise.resolve();
}
