import type { PostQuery, ReadMarks, UnreadThreads } from '@common/schemas/posts';
import { requestResync } from '../events';
import { applyEvents } from '../forum-store';
import { http } from '../http';
import { socket } from '../socket';
import { loadUnreadCount } from './notifications';

async function showMarks(id: number, marks: Partial<ReadMarks>): Promise<void> {
  applyEvents([{ name: 'post:viewer', payload: { id, ...marks } }]);
  // Reading also marks notifications as read. With no socket, the bell's count must be fetched.
  if (!socket.connected) await loadUnreadCount();
}

/** Marks only the replies at these positions as read. Position 0 is the post. */
export async function markReadAt(postId: number, positions: number[]): Promise<void> {
  const options = { body: { positions }, isRepeatable: true, keepalive: true };
  await showMarks(postId, await http.post<ReadMarks>(`/api/posts/${postId}/read`, options));
}

export async function markReadUpTo(postId: number, position: number): Promise<void> {
  await http.put(`/api/posts/${postId}/read`, { body: { position }, isRepeatable: true });
  await showMarks(postId, { readPosition: position });
}

export async function countUnreadThreads(query: PostQuery): Promise<number> {
  return (await http.get<UnreadThreads>('/api/posts/unread/count', { query })).count;
}

export async function markThreadsRead(query: PostQuery): Promise<void> {
  await http.put('/api/posts/unread/read-all', { query, isRepeatable: true });
  if (!socket.connected) requestResync();
}
