import type { Post } from '@common/schemas/posts';
import { audiencesOf } from '@api/access/held';
import { answerStateOf, PostModel, type PostRecord, type PostSummary } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { removeNotifications } from '@api/features/notifications/actions/retract';
import { markThread } from '@api/features/search-index/indexing';
import { updateTallies } from '@api/features/tallies/tallies';
import { announcePostLinks } from '@api/features/thread-links/announce';
import { presentPost } from '../post-presenter';
import { announceQueue } from './hold';
import { announceStanding, solverChanges } from './solver';

// The steps that every write in a thread is made of.

/** Stores a new version of a post, and brings the tallies, search and linked threads along. */
export async function savePost(
  tx: Tx,
  before: PostSummary,
  changes: Partial<PostRecord>,
): Promise<PostRecord> {
  const post = await PostModel.findByIdAndUpdate(
    before._id,
    {
      rev: before.rev + 1,
      ...changes,
      ...(await solverChanges(before, changes)),
      answerState: answerStateOf({ ...before, ...changes }),
    },
    { returnDocument: 'after' },
  )
    .orFail()
    .lean();
  await updateTallies(tx, [before], [post]);
  if (post.isHidden !== before.isHidden || post.sectionId !== before.sectionId)
    await markThread(tx, post);
  if (post.duplicateOfId !== before.duplicateOfId) tx.touch('subjects');
  await announcePostLinks(tx, before, post);
  announceStanding(tx, before, post);
  if (post.isReminded && post.answerState !== before.answerState)
    await removeNotifications(tx, post, { type: 'solution_reminder' });
  return post;
}

/** Tells the thread and the feed of a post, or only its author and staff, and returns it whole. */
export async function announcePost(
  tx: Tx,
  post: PostRecord,
  inFeed: 'post:created' | 'post:updated' = 'post:updated',
): Promise<Post> {
  const { whole, preview } = await presentPost(post);
  for (const to of audiencesOf(post)) tx.about(post).push(to, 'post:updated', whole);
  if (post.hold) announceQueue(tx, post);
  else tx.about(post).push('feed', inFeed, preview);
  return whole;
}
