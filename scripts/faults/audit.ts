import type { ForumState } from '@common/live/state';
import type { Ledger } from './ledger';

// Expected and found states are both written as one line per fact, so a difference is readable.

/** The facts that one side has more often than the other. */
function compare(expected: string[], found: string[]): string[] {
  const surplus = new Map<string, number>();
  for (const fact of found) surplus.set(fact, (surplus.get(fact) ?? 0) + 1);
  for (const fact of expected) surplus.set(fact, (surplus.get(fact) ?? 0) - 1);
  return [...surplus]
    .filter(([, count]) => count !== 0)
    .map(([fact, count]) => `${count > 0 ? 'extra' : 'missing'} ${fact}`);
}

/** Each acknowledged write is in a fresh read exactly once, and nothing else is. */
export function auditWrites(ledger: Ledger, fresh: ForumState): string[] {
  const replies = [...ledger.replies].filter(([, reply]) => !reply.isDeleted);
  const expected = [
    ...[...ledger.posts].map(([id, { title, likerIds }]) => {
      const count = replies.filter(([, reply]) => reply.postId === id).length;
      return `post ${id} "${title}", ${likerIds.size} likes, ${count} replies`;
    }),
    ...replies.map(([id, { postId, content }]) => `reply ${id} to ${postId}: ${content}`),
  ];
  const found = [
    ...Object.values(fresh.posts).map(
      (post) =>
        `post ${post.id} "${post.title}", ${post.likesCount} likes, ${post.repliesCount} replies`,
    ),
    ...Object.values(fresh.comments).map(
      ({ id, postId, content }) => `reply ${id} to ${postId}: ${content}`,
    ),
  ];
  return compare(expected, found);
}

/** A member has one notification for each like of their posts and each reply that they watch for. */
export function auditNotifications(ledger: Ledger, memberId: number, fresh: ForumState): string[] {
  const likes = [...ledger.posts]
    .filter(([, post]) => post.authorId === memberId)
    .flatMap(([id, post]) => [...post.likerIds].filter((l) => l !== memberId).map(() => id));
  const replies = [...ledger.replies].filter(([, r]) => !r.isDeleted && r.authorId !== memberId);
  const expected = [
    ...likes.map((id) => `notice of a like of post ${id}`),
    ...replies.map(([id]) => `notice of reply ${id}`),
  ];
  const found = Object.values(fresh.notifications).map(({ type, postId, commentId }) =>
    type === 'post_like'
      ? `notice of a like of post ${postId}`
      : `notice of reply ${commentId ?? 0}`,
  );
  return compare(expected, found);
}

function factsOf(state: ForumState): string[] {
  return [
    ...Object.values(state.posts).map((post) => {
      const { id, rev, title, countsRev, likesCount, repliesCount, isLiked = false } = post;
      return `post ${JSON.stringify({ id, rev, title, countsRev, likesCount, repliesCount, isLiked })}`;
    }),
    ...Object.values(state.comments).map(
      ({ id, rev, position, content }) => `reply ${JSON.stringify({ id, rev, position, content })}`,
    ),
    ...Object.keys(state.notifications).map((id) => `notification ${id}`),
    `unread count ${state.unreadCount}`,
    `totals ${JSON.stringify(state.stats)}`,
  ];
}

export function auditWatcher(watched: ForumState, fresh: ForumState): string[] {
  return compare(factsOf(fresh), factsOf(watched));
}
