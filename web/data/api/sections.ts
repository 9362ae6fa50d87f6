import type {
  Section,
  SectionChanges,
  SectionInput,
  SectionTemplate,
} from '@common/schemas/sections';
import { mergeAnswer } from '../forum-store';
import { http } from '../http';
import { refreshUser } from '../session';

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

/** Turning on one of the two turns off the other. */
export async function setSectionHeed(
  id: number,
  how: 'watch' | 'mute',
  isOn: boolean,
): Promise<void> {
  await http.toggle(`/api/sections/${id}/${how}`, isOn);
  await refreshUser();
}
