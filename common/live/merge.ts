import type { Author } from '../schemas/author';
import type { LiveEvent } from './events';
import { forgetLost } from './merge-access';
import { mergeComment, mergeCommentViewer, removeComment } from './merge-comments';
import {
  markNotificationsRead,
  mergeNotification,
  removeNotification,
} from './merge-notifications';
import { mergePost, mergePostCounts, mergePostViewer, removePost } from './merge-posts';
import { type ById, type ForumState } from './state';

function withAuthor<F extends string, T extends { id: number } & Record<F, Author | null>>(
  records: ById<T>,
  field: F,
  author: Author,
): ById<T> {
  const written = Object.values(records).filter((record) => record[field]?.id === author.id);
  if (written.length === 0) return records;
  return {
    ...records,
    ...Object.fromEntries(written.map((r) => [r.id, { ...r, [field]: author }])),
  };
}

/**
 * The one way in which a client's state changes. An HTTP answer goes through it as the event that
 * carries the same record (a post as `post:updated`), so order and repetition do not matter.
 */
export function merge(state: ForumState, { name, payload }: LiveEvent): ForumState {
  switch (name) {
    case 'post:created':
    case 'post:updated':
      return mergePost(state, payload);
    case 'post:counts':
      return mergePostCounts(state, payload);
    case 'post:viewer':
      return mergePostViewer(state, payload);
    case 'post:deleted':
      return removePost(state, payload);
    case 'comment:created':
    case 'comment:updated':
      return mergeComment(state, payload);
    case 'comment:viewer':
      return mergeCommentViewer(state, payload);
    case 'comment:deleted':
      return removeComment(state, payload);
    case 'notification:created':
      return mergeNotification(state, payload);
    case 'notification:read':
      return markNotificationsRead(state, payload.ids);
    case 'notification:deleted':
      return removeNotification(state, payload.id);
    case 'notification:count':
      return { ...state, unreadCount: payload.count };
    case 'sections:changed':
      return { ...state, sections: payload };
    case 'stats':
      return { ...state, stats: payload };
    case 'admin:stats':
      return { ...state, adminStats: payload };
    case 'access:changed':
      return forgetLost(state, payload);
    case 'author:updated':
      return {
        ...state,
        posts: withAuthor(withAuthor(state.posts, 'author', payload), 'lastReplyAuthor', payload),
        comments: withAuthor(state.comments, 'author', payload),
      };
    default:
      // The rest are signals to read again, or say nothing that lasts.
      return state;
  }
}
