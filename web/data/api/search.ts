import type { Author } from '@common/schemas/author';
import type { Post, Tag } from '@common/schemas/posts';
import { http } from '../http';
import { mergePosts } from './posts';

export interface Suggestions {
  posts: Post[];
  tags: Tag[];
  users: Author[];
}

/** Longer text cannot be the name of a tag or a member. */
const LONGEST_NAME = 30;

export async function fetchSuggestions(search: string, signal: AbortSignal): Promise<Suggestions> {
  const name = search.replace(/^[@#]/, '');
  const named = async <T>(path: string): Promise<T[]> =>
    name && name.length <= LONGEST_NAME
      ? http.get<T[]>(path, { query: { search: name, limit: 3 }, signal })
      : [];
  const [posts, tags, users] = await Promise.all([
    mergePosts(() => http.get<Post[]>('/api/posts', { query: { search, limit: 5 }, signal })),
    named<Tag>('/api/tags'),
    named<Author>('/api/users'),
  ]);
  return { posts, tags, users };
}

export function fetchSimilarPosts(title: string, signal: AbortSignal): Promise<Post[]> {
  return mergePosts(() =>
    http.get<Post[]>('/api/posts/similar', { query: { title, limit: 5 }, signal }),
  );
}

export function fetchRelatedPosts(postId: number): Promise<Post[]> {
  return mergePosts(() => http.get<Post[]>(`/api/posts/${postId}/related`));
}
