// Writes with the same key wait for each other. See `transaction`.

/** For anything in a thread: the post, its replies, likes and views. */
export function threadKey(postId: number): string {
  return `thread:${postId}`;
}

/** For a member's account, its rights and its preferences. */
export function userKey(userId: number): string {
  return `user:${userId}`;
}

/** For a member's reading, of threads and of notifications. */
export function notificationsKey(userId: number): string {
  return `notifications:${userId}`;
}

/** For an advertisement, its views and its clicks. */
export function adKey(adId: number): string {
  return `ad:${adId}`;
}

/** For anything that changes sections or tags, or the counts that they keep. */
export const TALLIES_KEY = 'tallies';
