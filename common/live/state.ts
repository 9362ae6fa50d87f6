import type { Comment } from '../schemas/comments';
import type { Notification } from '../schemas/notifications';
import type { Post, PostCounts, PostViewerState } from '../schemas/posts';
import type { Section } from '../schemas/sections';
import type { AdminStats, Stats } from '../schemas/stats';

export type ById<T> = Readonly<Record<number, T>>;

/** What a client knows of the forum. Only `merge` makes a new one. */
export interface ForumState {
  /** The newest version of each post; its `content` may be a list's preview. */
  posts: ById<Post>;
  /** The newest whole text of each post, kept apart so that no preview can replace it. */
  bodies: ById<{ rev: number; content: string }>;
  /** What overtook its post, or waits for it to be restored. */
  earlyCounts: ById<PostCounts>;
  earlyViewerStates: ById<PostViewerState>;
  comments: ById<Comment>;
  notifications: ById<Notification>;
  /** The `rev` of each deletion: an older copy stays out, a restored one gets in. */
  deletedPosts: ById<number>;
  deletedComments: ById<number>;
  /** Posts that went out of sight. Any copy that comes later gets in. */
  lostPosts: ById<true>;
  deletedNotifications: ById<true>;
  readNotifications: ById<true>;
  unreadCount: number;
  sections: Section[] | null;
  stats: Stats | null;
  adminStats: AdminStats | null;
}

export const EMPTY_STATE: ForumState = {
  posts: {},
  bodies: {},
  earlyCounts: {},
  earlyViewerStates: {},
  comments: {},
  notifications: {},
  deletedPosts: {},
  deletedComments: {},
  lostPosts: {},
  deletedNotifications: {},
  readNotifications: {},
  unreadCount: 0,
  sections: null,
  stats: null,
  adminStats: null,
};

/** Whether a post is known to be deleted or out of sight, as opposed to not read yet. */
export function isPostGone({ posts, deletedPosts, lostPosts }: ForumState, id: number): boolean {
  return !(id in posts) && (id in deletedPosts || id in lostPosts);
}

/** A post that is moved out of sight is announced as deleted too, but is not. */
export function isPostDeleted(state: ForumState, id: number): boolean {
  return isPostGone(state, id) && !(id in state.lostPosts);
}

export function without<T>(records: ById<T>, id: number): ById<T> {
  const { [id]: removed, ...rest } = records;
  return removed === undefined ? records : rest;
}

/** Stores a record. One that says nothing new keeps its identity, so nothing re-renders. */
export function withRecord<T>(records: ById<T>, id: number, record: T): ById<T> {
  const isSame = JSON.stringify(records[id]) === JSON.stringify(record);
  return isSame ? records : { ...records, [id]: record };
}
