import type { ForumSettings, SettingsInput } from '@common/schemas/settings';
import { http } from '../http';

export function fetchSettings(): Promise<ForumSettings> {
  return http.get('/api/settings');
}

export function saveSettings(body: SettingsInput): Promise<ForumSettings> {
  return http.put('/api/settings', { body });
}
