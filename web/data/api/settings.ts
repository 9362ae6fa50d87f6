import type { ForumSettings, SettingsInput } from '@common/schemas/settings';
import { http } from '../http';
import { refreshSite } from '../site';

export function fetchSettings(): Promise<ForumSettings> {
  return http.get('/api/settings');
}

export async function saveSettings(body: SettingsInput): Promise<ForumSettings> {
  const saved = await http.put<ForumSettings>('/api/settings', { body });
  await refreshSite();
  return saved;
}
