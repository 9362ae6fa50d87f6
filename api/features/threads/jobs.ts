import { HOUR_MS } from '@common/durations';
import { findComments } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Job } from '@api/background/run-jobs';
import { restorableSince } from './restorable';
import { eraseDeletedComment } from './actions/erase-comment';
import { eraseDeletedPost } from './actions/erase-post';
import { flushViews } from './actions/views';

export async function sweepDeleted(stopping: AbortSignal): Promise<void> {
  const expired = { isHidden: true, deletedAt: { $lt: restorableSince() } };
  for (const { _id } of await findPosts(FULL_SIGHT, expired, { fields: '_id' })) {
    if (!stopping.aborted) await eraseDeletedPost(_id, stopping);
  }
  for (const { _id, postId } of await findComments(FULL_SIGHT, expired, { fields: 'postId' })) {
    if (!stopping.aborted) await eraseDeletedComment(postId, _id);
  }
}

export const threadJobs: Job[] = [
  { name: 'views', everyMs: 500, runsAtStop: true, run: flushViews },
  { name: 'sweep-deleted', everyMs: HOUR_MS, run: sweepDeleted },
];
