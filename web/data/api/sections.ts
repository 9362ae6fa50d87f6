import type {
  Section,
  SectionChanges,
  SectionInput,
  SectionTemplate,
  WatchState,
} from '@common/schemas/sections';
import { mergeAnswer } from '../forum-store';
import { http } from '../http';

export function loadSections(): Promise<Section[]> {
  return mergeAnswer(
    () => http.get<Section[]>('/api/sections'),
    (payload) => [{ name: 'sections:changed', payload }],
  );
}

export function createSection(body: SectionInput): Promise<Section> {
  return http.post('/api/sections', { body });
}

export function updateSection(id: number, body: SectionChanges): Promise<Section> {
  return http.put(`/api/sections/${id}`, { body });
}

export function deleteSection(id: number, moveTo?: number): Promise<void> {
  return http.delete(`/api/sections/${id}`, { query: { moveTo } });
}

export function fetchSectionTemplate(id: number): Promise<SectionTemplate> {
  return http.get(`/api/sections/${id}/template`);
}

export function fetchWatchedSections(): Promise<number[]> {
  return http.get('/api/sections/watched');
}

export function setSectionWatched(id: number, isWatching: boolean): Promise<WatchState> {
  return http.toggle(`/api/sections/${id}/watch`, isWatching);
}
