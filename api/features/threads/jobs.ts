import type { Job } from '@api/background/run-jobs';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { restorableSince } from './actions/delete-post';
import { eraseDeletedComment } from './actions/erase-comment';
import { eraseDeletedPost } from './actions/erase-post';
import { flushViews } from './actions/views';

export async function sweepDeleted(stopping: AbortSignal): Promise<void> {
  const expired = { isDeleted: true, deletedAt: { $lt: restorableSince() } };
  for (const { _id } of await PostModel.find(expired, '_id').lean()) {
    if (!stopping.aborted) await eraseDeletedPost(_id, stopping);
  }
  for (const { _id, postId } of await CommentModel.find(expired, 'postId').lean()) {
    if (!stopping.aborted) await eraseDeletedComment(postId, _id);
  }
}

export const threadJobs: Job[] = [
  { name: 'views', everyMs: 500, runsAtStop: true, run: flushViews },
  { name: 'sweep-deleted', everyMs: 60 * 60 * 1000, run: sweepDeleted },
];
