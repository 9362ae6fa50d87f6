import { LIMITS } from '@common/limits';
import type { Backlink, Heading, Original } from '@common/schemas/thread-links';
import { http } from '../http';

async function requestHeadings(ids: number[]): Promise<Heading[]> {
  const headings: Heading[] = [];
  for (let at = 0; at < ids.length; at += LIMITS.maxPageSize) {
    const query = { ids: ids.slice(at, at + LIMITS.maxPageSize).join() };
    headings.push(...(await http.get<Heading[]>('/api/posts/headings', { query })));
  }
  return headings;
}

const wanted = new Set<number>();
let nextAnswer: Promise<Heading[]> | undefined;

/** Those of these threads that can be read. All the texts of a page ask at once, and share a request. */
export async function fetchHeadings(ids: number[]): Promise<Heading[]> {
  for (const id of ids) wanted.add(id);
  nextAnswer ??= new Promise((resolve) => setTimeout(resolve)).then(() => {
    const all = [...wanted];
    wanted.clear();
    nextAnswer = undefined;
    return requestHeadings(all);
  });
  return (await nextAnswer).filter(({ id }) => ids.includes(id));
}

export function fetchBacklinks(postId: number): Promise<Backlink[]> {
  return http.get(`/api/posts/${postId}/backlinks`);
}

export async function fetchOriginal(postId: number): Promise<Original | null> {
  return (await http.get<{ original: Original | null }>(`/api/posts/${postId}/duplicate`)).original;
}
