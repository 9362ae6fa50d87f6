import type { Notification, NotificationType } from '@common/schemas/notifications';
import { findPosts } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import type { NotificationRecord } from '@api/db/models/notification';
import { loadAuthors } from '@api/features/members/authors';
import { describe } from './texts';

/** These go only to a post's author and to staff, and are about a post that may be held or deleted. */
const OF_HIDDEN_POSTS: NotificationType[] = [
  'review',
  'hidden_by_flags',
  'staff_edit',
  'staff_move',
  'staff_delete_post',
];

export function presentNotification(
  record: NotificationRecord,
  actorName: string,
  postTitle: string | null,
): Notification {
  const { _id, type, isRead, postId, commentId } = record;
  const { title, message } = describe(record, actorName, postTitle);
  return {
    id: _id,
    type,
    title,
    message,
    isRead,
    postId,
    commentId,
    createdAt: record.createdAt.toISOString(),
  };
}

interface Titled<T> {
  record: T;
  postTitle: string | null;
}

/** Those whose post is out of sight, or was deleted a moment ago, are left out. */
export async function loadPresentable<T extends NotificationRecord>(
  sight: Sight,
  records: T[],
): Promise<Titled<T>[]> {
  const posts = await findPosts(
    sight,
    { _id: { $in: records.flatMap(({ postId }) => postId ?? []) } },
    { fields: 'title isHidden', evenIfHidden: true },
  );
  const postsById = new Map(posts.map((post) => [post._id, post]));
  return records.flatMap<Titled<T>>((record) => {
    if (record.postId === null) return { record, postTitle: null };
    const post = postsById.get(record.postId);
    const isShown = post && (!post.isHidden || OF_HIDDEN_POSTS.includes(record.type));
    return isShown ? { record, postTitle: post.title } : [];
  });
}

export async function presentNotifications(
  sight: Sight,
  records: NotificationRecord[],
): Promise<Notification[]> {
  const actorOf = await loadAuthors(records.map(({ actorId }) => actorId));
  return (await loadPresentable(sight, records)).map(({ record, postTitle }) =>
    presentNotification(record, actorOf(record.actorId).username, postTitle),
  );
}
