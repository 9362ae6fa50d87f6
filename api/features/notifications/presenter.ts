import { isolate } from '@common/direction';
import type { Notification, NotificationType } from '@common/schemas/notifications';
import { findPosts } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import type { NotificationRecord } from '@api/db/models/notification';
import { loadAuthors } from '@api/features/members/authors';

const TEXTS: Record<NotificationType, { title: string; deed: string }> = {
  comment_reply: { title: 'New reply', deed: 'replied in' },
  post_like: { title: 'Your post was liked', deed: 'liked your post' },
  comment_like: { title: 'Your reply was liked', deed: 'liked your reply in' },
  solution_accepted: { title: 'Solution accepted', deed: 'accepted your reply as the solution to' },
  mention: { title: 'You were mentioned', deed: 'mentioned you in' },
  new_post: { title: 'New post', deed: 'posted' },
};

export function presentNotification(
  record: NotificationRecord,
  actorName: string,
  postTitle: string,
): Notification {
  const { _id, type, isRead, postId, commentId } = record;
  const { title, deed } = TEXTS[type];
  const message = `${isolate(`@${actorName}`)} ${deed} “${isolate(postTitle)}”`;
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

/** Those whose post is out of sight, or was deleted a moment ago, are left out. */
export async function presentNotifications(
  sight: Sight,
  records: NotificationRecord[],
): Promise<Notification[]> {
  const actorOf = await loadAuthors(records.map(({ actorId }) => actorId));
  const posts = await findPosts(
    sight,
    { _id: { $in: records.map(({ postId }) => postId) } },
    { fields: 'title' },
  );
  const postsById = new Map(posts.map((post) => [post._id, post]));
  return records.flatMap((record) => {
    const post = postsById.get(record.postId);
    return post ? [presentNotification(record, actorOf(record.actorId).username, post.title)] : [];
  });
}
