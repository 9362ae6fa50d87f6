import { isDeepStrictEqual } from 'node:util';
import { findCommentsOf } from '@api/access/comments';
import { solverOf, type PostRecord, type PostSummary, type Solver } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';

// A post names who solved it, so that solutions are counted from posts alone.

/** What to store with these changes, if they set, move or clear the solution. */
export async function solverChanges(
  post: PostSummary,
  { acceptedCommentId: _id }: Partial<PostRecord>,
): Promise<Partial<Solver>> {
  if (_id === undefined) return {};
  const [solution] = _id ? await findCommentsOf(post, { _id }, 'authorId createdAt') : [];
  return solverOf(post, solution);
}

function countedAs({ isHidden, sectionId, solverId, solvedAt }: PostSummary): unknown {
  return isHidden || [sectionId, solverId, solvedAt];
}

/** Says which counts of replies and solutions a change of a post has outdated. */
export function announceStanding(tx: Tx, before: PostSummary, after: PostSummary): void {
  if (isDeepStrictEqual(countedAs(before), countedAs(after))) return;
  tx.touch('reply-counts');
  for (const post of [before, after]) {
    if (post.solverId && !post.isHidden)
      tx.about(post).touch('solvers', `solutions:${post.solverId}`);
  }
}
