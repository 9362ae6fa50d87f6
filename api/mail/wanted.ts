import { mailTypeOf } from '@common/schemas/notifications';
import { loadMuteTest } from '@api/access/mutes';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { NotificationRecord } from '@api/db/models/notification';
import { ACTIVE, UserModel, type UserRecord } from '@api/db/models/user';

// Asked when a mail of notifications is written, and again when it is sent.

/** Null for a member who gets no such mail. */
export function findRecipient(userId: number | null): Promise<UserRecord | null> {
  return UserModel.findOne({ _id: userId, ...ACTIVE, isEmailVerified: true }).lean();
}

/** Those of a kind that the member has chosen, and that they have not muted since. */
export async function wantedByMail(
  user: UserRecord,
  records: NotificationRecord[],
): Promise<NotificationRecord[]> {
  const isMuted = await loadMuteTest([user]);
  const postIds = records.flatMap(({ postId }) => postId ?? []);
  const posts = await findPosts(FULL_SIGHT, { _id: { $in: postIds } }, { fields: 'sectionId' });
  return records.filter(({ type, postId }) => {
    const post = posts.find(({ _id }) => _id === postId);
    return user.mailTypes.includes(mailTypeOf(type)) && !(post && isMuted(user, type, post));
  });
}
