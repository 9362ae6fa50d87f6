import type { Author } from '../schemas/author';
import type { Ban } from '../schemas/bans';
import type { Comment } from '../schemas/comments';
import type { Notification, NotificationCount } from '../schemas/notifications';
import type { Post, PostCounts, PostViewerState } from '../schemas/posts';
import type { Section } from '../schemas/sections';
import type { SolutionsCount } from '../schemas/standing';
import type { AdminStats, Stats } from '../schemas/stats';

/** What someone could read until now, and no longer can. */
export interface LostAccess {
  lostSectionIds: number[];
  lostPostIds: number[];
}

/** Every event that the server pushes, with what it carries. */
export interface EventPayloads {
  'post:created': Post;
  'post:updated': Post;
  'post:deleted': { id: number; rev: number };
  'post:counts': PostCounts;
  'comment:created': Comment;
  'comment:updated': Comment;
  'comment:deleted': { id: number; postId: number; rev: number };
  /** An earlier version was hidden or erased: read that history again. */
  'revisions:changed': { postId: number; commentId: number | null };
  /** A change in a thread that this one links to, is linked from, or is a duplicate of. */
  'links:changed': { postId: number };
  typing: { postId: number; username: string };
  stats: Stats;
  'sections:changed': Section[];

  // To admins.
  'admin:stats': AdminStats;
  /** Moderators hear of the first five lists, in a room of their own. */
  'admin:changed': {
    list:
      | 'review'
      | 'flags'
      | 'members'
      | 'log'
      | 'deleted'
      | 'advertisements'
      | 'mail'
      | 'groups'
      | 'links';
  };

  // To one member, on all their sockets.
  'notification:created': Notification;
  'notification:deleted': { id: number };
  'notification:read': { ids: number[] };
  'notification:count': NotificationCount;
  'post:viewer': { id: number } & PostViewerState;
  'comment:viewer': { id: number; isLiked: boolean };
  /** Some of their writing was held, or staff have decided on it: read `/api/users/me/held` again. */
  'held:changed': Record<string, never>;
  /** Read `/api/tags/watched` again. */
  'watched-tags:changed': Record<string, never>;
  /** Their profile or rights changed: read `/api/auth/user` again. */
  'account:changed': Record<string, never>;
  /** The last thing that a banned member's socket hears. */
  'account:banned': Ban;

  /** They can read more or less than before. A `resync` follows. */
  'access:changed': LostAccess;

  // To everyone.
  'author:updated': Author;
  /** A member's solutions have changed. The count may not have, if the section is private. */
  'solutions:count': SolutionsCount;
  /** An admin changed a setting: read `/api/config` again. */
  'site:changed': Record<string, never>;
  'ads:changed': Record<string, never>;
  resync: Record<string, never>;
}

export type EventName = keyof EventPayloads;
export type LiveEvent = { [N in EventName]: { name: N; payload: EventPayloads[N] } }[EventName];

export type PostRoom = `post:${number}`;
/** The rooms that a client may ask for. */
export type Room = PostRoom | 'feed' | 'admin' | 'moderation';

export function postRoom(postId: number): PostRoom {
  return `post:${postId}`;
}

export type Acknowledgement = { ok: true } | { ok: false; message: string };

export type ServerToClientEvents = { [N in EventName]: (payload: EventPayloads[N]) => void };

export interface ClientToServerEvents {
  subscribe: (room: Room, acknowledge: (answer: Acknowledgement) => void) => void;
  unsubscribe: (room: Room, acknowledge: (answer: Acknowledgement) => void) => void;
}
