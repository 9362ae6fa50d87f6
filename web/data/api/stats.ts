import type { Stats } from '@common/schemas/stats';
import { mergeAnswer } from '../forum-store';
import { http } from '../http';

export function loadStats(): Promise<Stats> {
  return mergeAnswer(
    () => http.get<Stats>('/api/stats'),
    (payload) => [{ name: 'stats', payload }],
  );
}
