import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import { countPosts, findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { findIdsLinkedByReplies, findLinkingPlaces } from '@api/access/thread-links';
import type { CommentSummary } from '@api/db/models/comment';
import type { PostPlace, PostSummary } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { presentHeading } from './presenter';

// A thread's page shows parts of other threads, and reads them again on `links:changed`. One write
// tells a bounded number of threads; the pages of any others catch up when they are next opened.

type Linking = Pick<CommentSummary, 'isHidden' | 'linkedPostIds'>;

/** Only those who can read both threads hear it, or it would tell them that the other exists. */
async function tell(tx: Tx, changed: PostPlace, postIds: number[]): Promise<void> {
  const others = postIds.filter((id) => id !== changed._id);
  if (others.length === 0) return;
  const threads = await findPosts(FULL_SIGHT, { _id: { $in: others } }, { fields: 'sectionId' });
  for (const { _id: postId, sectionId } of threads) {
    const readersOfBoth = tx.about({ sectionId, andSectionId: changed.sectionId });
    readersOfBoth.push(postRoom(postId), 'links:changed', { postId });
  }
}

const shownLinksOf = ({ isHidden, linkedPostIds }: Linking): number[] =>
  isHidden ? [] : linkedPostIds;

async function linkingIdsOf({ _id }: PostPlace): Promise<number[]> {
  return (await findLinkingPlaces(FULL_SIGHT, _id, LIMITS.backlinks)).map(({ postId }) => postId);
}

/** For a post or a reply that has just been written. */
export function announceNewLinks(tx: Tx, post: PostSummary, written: Linking): Promise<void> {
  return tell(tx, post, post.isHidden ? [] : shownLinksOf(written));
}

/** All that the pages of other threads show of a post. */
function outlineOf(post: PostSummary): unknown {
  const { isHidden, acceptedCommentId, duplicateOfId, linkedPostIds } = post;
  return isHidden || [presentHeading(post), acceptedCommentId, duplicateOfId, linkedPostIds];
}

export async function announcePostLinks(
  tx: Tx,
  before: PostSummary,
  after: PostSummary,
): Promise<void> {
  if (isDeepStrictEqual(outlineOf(before), outlineOf(after))) return;
  const shown = [before, after].filter(({ isHidden }) => !isHidden);
  const postIds = [
    ...shown.flatMap(({ linkedPostIds, duplicateOfId }) =>
      linkedPostIds.concat(duplicateOfId ?? []),
    ),
    ...(await findIdsLinkedByReplies(after, LIMITS.backlinks)),
    ...(await linkingIdsOf(after)),
  ];
  // A move that changes who can read the post has its own `resync`.
  await tell(tx, after.isHidden ? before : after, postIds);
}

/** For a reply that has been edited, hidden or shown again. */
export async function announceReplyLinks(
  tx: Tx,
  post: PostPlace,
  before: Linking,
  after: CommentSummary,
): Promise<void> {
  const [had, has] = [shownLinksOf(before), shownLinksOf(after)];
  const postIds = [
    ...[...had, ...has].filter((id) => had.includes(id) !== has.includes(id)),
    // Duplicates show the solution.
    ...(after.isAccepted ? await linkingIdsOf(post) : []),
  ];
  if (postIds.length > 0 && (await countPosts(FULL_SIGHT, { _id: post._id })) > 0)
    await tell(tx, post, postIds);
}
