import { audiencesOf } from '@api/access/held';
import { PostModel, type PostRecord, type PostSummary } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { loadLastReplyAuthors, presentCounts } from '../post-presenter';

type Counts = Partial<
  Pick<
    PostRecord,
    | 'likesCount'
    | 'repliesCount'
    | 'viewsCount'
    | 'replySequence'
    | 'lastReplyPosition'
    | 'lastReplyAuthorId'
    | 'missingRanges'
    | 'lastActivityAt'
  >
>;

/** Stores and announces new counts for posts that this transaction has loaded. */
export async function saveThreadCounts(tx: Tx, threads: [PostSummary, Counts][]): Promise<void> {
  const authors = await loadLastReplyAuthors(
    threads.map(([post, counts]) => ({ ...post, ...counts })),
  );
  const writes = threads.map(([post, counts]) => {
    const update = { ...counts, countsRev: post.countsRev + 1 };
    const announced = presentCounts({ ...post, ...update }, authors);
    for (const to of audiencesOf(post)) tx.about(post).push(to, 'post:counts', announced);
    if (!post.hold) tx.about(post).push('feed', 'post:counts', announced);
    return { updateOne: { filter: { _id: post._id }, update } };
  });
  await PostModel.bulkWrite(writes);
  if (threads.some(([, counts]) => 'repliesCount' in counts)) tx.touch('reply-counts');
}

export function saveCounts(tx: Tx, post: PostSummary, counts: Counts): Promise<void> {
  return saveThreadCounts(tx, [[post, counts]]);
}
