import { MOST_SUGGESTED, type SuggestedPost } from '@common/schemas/suggestions';
import { http } from '../http';
import { mergePosts } from './posts';

export function loadSuggestions(): Promise<SuggestedPost[]> {
  const query = { limit: MOST_SUGGESTED };
  return mergePosts(() => http.get<SuggestedPost[]>('/api/posts/suggested', { query }));
}
