import type { Post } from '@common/schemas/posts';
import type { Profile, UpdateProfileInput, User } from '@common/schemas/users';
import { http, type Page } from '../http';
import { fetchFirst } from '../paging';
import { setUser } from '../session';
import { mergePosts } from './posts';

export const EXPORT_URL = '/api/users/me/export';

export function fetchProfile(id: string): Promise<Profile> {
  return http.get(`/api/users/${encodeURIComponent(id)}`);
}

export function fetchPostsBy(id: number, count: number): Promise<Page<Post>> {
  return mergePosts(() => fetchFirst<Post>(`/api/users/${id}/posts`, count));
}

export function updateProfile(body: UpdateProfileInput): Promise<void> {
  return http.put<User>('/api/users/profile', { body }).then(setUser);
}

export function deleteAccount(): Promise<void> {
  return http.delete('/api/users/me');
}
