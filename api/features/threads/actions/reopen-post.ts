import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { TALLIES_KEY } from '@api/db/keys';
import type { PostSummary } from '@api/db/models/post';
import { transaction, type Tx } from '@api/db/transaction';
import { removeNotifications } from '@api/features/notifications/actions/retract';
import { announcePost, savePost } from './save-post';

/** Makes a duplicate, which may be deleted, a thread of its own again. */
export async function reopenPost(tx: Tx, duplicate: PostSummary): Promise<void> {
  const post = await savePost(tx, duplicate, { duplicateOfId: null });
  await removeNotifications(tx, post, { type: 'staff_duplicate' });
  if (!post.isHidden) await announcePost(tx, post);
}

/** For an original that is being erased, which would leave its duplicates leading nowhere. */
export async function reopenDuplicatesOf(duplicateOfId: number): Promise<void> {
  const reopenNext = async (tx: Tx): Promise<boolean> => {
    const [next] = await findPosts(FULL_SIGHT, { duplicateOfId }, { evenIfHidden: true }).limit(1);
    if (next) await reopenPost(tx, next);
    return next !== undefined;
  };
  while (await transaction([TALLIES_KEY], reopenNext));
}
