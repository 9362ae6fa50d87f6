import type { Profile } from '@common/schemas/users';
import { http } from '../http';

export function searchMembers(search: string, signal: AbortSignal): Promise<Profile[]> {
  return http.get('/api/users', { query: { search }, signal });
}
