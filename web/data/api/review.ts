import type { PageQuery } from '@common/schemas/moderation';
import type { HeldItem, ReviewItem } from '@common/schemas/review';
import { requestResync } from '../events';
import { http, type Page } from '../http';
import { socket } from '../socket';

export function fetchReview(query: PageQuery): Promise<Page<ReviewItem>> {
  return http.getPage('/api/review', { query });
}

export function fetchOwnHeld(): Promise<Page<HeldItem>> {
  return http.getPage('/api/users/me/held', { query: { limit: 5 } });
}

/** Refused if the text is no longer that of `rev`. */
export async function approve({
  type,
  id,
  rev,
}: Pick<HeldItem, 'type' | 'id' | 'rev'>): Promise<void> {
  await http.post(`/api/${type}s/${id}/approve`, { body: { rev }, isRepeatable: true });
  if (!socket.connected) requestResync();
}
