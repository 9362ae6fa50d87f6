import type { WatchState } from '@common/schemas/sections';
import type { CountedTag, TagQuery } from '@common/schemas/tags';
import { http, type Page } from '../http';

export function fetchTags(query: TagQuery, signal?: AbortSignal): Promise<Page<CountedTag>> {
  return http.getPage('/api/tags', { query, signal });
}

/** The tag that a name, or an old name, stands for. */
export async function fetchTagNamed(tag: string): Promise<CountedTag | undefined> {
  return (await fetchTags({ tag })).items[0];
}

export function fetchWatchedTags(): Promise<CountedTag[]> {
  return http.get('/api/tags/watched');
}

export function setTagWatched(id: number, isWatching: boolean): Promise<WatchState> {
  return http.toggle(`/api/tags/${id}/watch`, isWatching);
}

export function renameTag(id: number, name: string): Promise<CountedTag> {
  return http.put(`/api/tags/${id}`, { body: { name } });
}

export function mergeTag(id: number, intoId: number): Promise<CountedTag> {
  return http.post(`/api/tags/${id}/merge`, { body: { intoId } });
}
