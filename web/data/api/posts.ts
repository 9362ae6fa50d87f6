import type { LiveEvent } from '@common/live/events';
import { countsOf } from '@common/live/merge-posts';
import type { LikeResult } from '@common/schemas/content';
import type {
  BookmarkState,
  CreatePostInput,
  Post,
  PostQuery,
  UpdatePostInput,
} from '@common/schemas/posts';
import type { WatchState } from '@common/schemas/sections';
import type { DuplicateInput } from '@common/schemas/thread-links';
import { hasStatus } from '../api-error';
import { dispatch } from '../events';
import { applyEvents, mergeAnswer, useForum } from '../forum-store';
import { http, type Page } from '../http';
import { currentUser, refreshUser } from '../session';
import { visitorHeaders } from '../visitor';

const asEvent = (payload: Post): LiveEvent => ({ name: 'post:updated', payload });
const storedPost = (id: number): Post | undefined => useForum.getState().posts[id];

function mergePost(request: () => Promise<Post>): Promise<Post> {
  return mergeAnswer(request, (post) => [asEvent(post)]);
}

/** Every list of posts goes through the store, where a post is taken away when access to it is. */
export function mergePosts<T extends Post[] | Page<Post>>(request: () => Promise<T>): Promise<T> {
  return mergeAnswer(request, (list: Post[] | Page<Post>) =>
    ('items' in list ? list.items : list).map(asEvent),
  );
}

/** A post that is in the store and then not found went out of sight while no events arrived. */
function forgetIfMissing(id: number, error: unknown): never {
  if (hasStatus(error, 404) && storedPost(id)) {
    applyEvents([{ name: 'access:changed', payload: { lostSectionIds: [], lostPostIds: [id] } }]);
  }
  throw error;
}

export function loadPosts(query: PostQuery): Promise<Page<Post>> {
  return mergePosts(() => http.getPage<Post>('/api/posts', { query }));
}

export function loadPost(id: number): Promise<Post> {
  const headers = visitorHeaders();
  return mergePost(() => http.get(`/api/posts/${id}`, { headers })).catch((error: unknown) =>
    forgetIfMissing(id, error),
  );
}

/** Fails with 404 if there is no such post. Reading the post itself would count a view. */
export async function probePost(id: number): Promise<void> {
  await http
    .get(`/api/posts/${id}/comments`, { query: { limit: 1 } })
    .catch((error: unknown) => forgetIfMissing(id, error));
}

export async function createPost(
  body: CreatePostInput,
  idempotencyKey: string,
  stopRetries: AbortSignal,
): Promise<Post> {
  const post = await http.post<Post>('/api/posts', { body, idempotencyKey, stopRetries });
  // Dispatched like a socket event, so that an open feed shows the post even with no socket.
  dispatch({ name: post.isHeld ? 'post:updated' : 'post:created', payload: post });
  return post;
}

export function updatePost(id: number, body: UpdatePostInput): Promise<Post> {
  return mergePost(() => http.put(`/api/posts/${id}`, { body }));
}

export async function deletePost({ id, rev }: Post, isPermanent: boolean): Promise<void> {
  await http.delete(`/api/posts/${id}`, { query: { permanent: isPermanent || undefined } });
  applyEvents([{ name: 'post:deleted', payload: { id, rev: storedPost(id)?.rev ?? rev } }]);
}

export function setPostPinned(id: number, isPinned: boolean): Promise<Post> {
  return mergePost(() => http.toggle(`/api/posts/${id}/pin`, isPinned));
}

export function setPostLocked(id: number, isLocked: boolean): Promise<Post> {
  return mergePost(() => http.toggle(`/api/posts/${id}/lock`, isLocked));
}

export function closeAsDuplicate(id: number, body: DuplicateInput): Promise<Post> {
  return mergePost(() => http.put(`/api/posts/${id}/duplicate`, { body }));
}

export function reopenDuplicate(id: number): Promise<Post> {
  return mergePost(() => http.delete(`/api/posts/${id}/duplicate`));
}

export async function setPostWatched(id: number, isWatching: boolean): Promise<void> {
  const state = await http.toggle<WatchState>(`/api/posts/${id}/watch`, isWatching);
  applyEvents([{ name: 'post:viewer', payload: { id, ...state } }]);
  if (currentUser()?.mutedPostIds.includes(id)) await refreshUser();
}

export async function setPostMuted(id: number, isMuted: boolean): Promise<void> {
  await http.toggle(`/api/posts/${id}/mute`, isMuted);
  applyEvents([{ name: 'post:viewer', payload: { id, isWatching: false } }]);
  await refreshUser();
}

export async function setPostBookmarked(id: number, isBookmarked: boolean): Promise<void> {
  const state = await http.toggle<BookmarkState>(`/api/posts/${id}/bookmark`, isBookmarked);
  applyEvents([{ name: 'post:viewer', payload: { id, ...state } }]);
}

export async function setPostLiked(id: number, isLiked: boolean): Promise<void> {
  const before = storedPost(id);
  const { liked, likesCount } = await http.toggle<LikeResult>(`/api/posts/${id}/like`, isLiked);
  applyEvents([{ name: 'post:viewer', payload: { id, isLiked: liked } }]);
  // The answer has no `countsRev`, so it is merged with the old one: a count pushed meanwhile then
  // wins.
  if (before) applyEvents([{ name: 'post:counts', payload: { ...countsOf(before), likesCount } }]);
}

export function announceTyping(id: number): Promise<void> {
  return http.post(`/api/posts/${id}/typing`);
}
