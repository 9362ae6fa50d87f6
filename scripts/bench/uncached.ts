import { ok, type Client, type Member } from '@api/testing/client';
import { signedInMembers } from '@api/testing/members';
import { inRotation, timed } from './timing';

/** A member whose session says that they have just written, so their reads bypass the cache. */
export async function uncachedReader(site: { url: string }): Promise<Member> {
  return inRotation(await signedInMembers(site, 1, { wroteAt: Number.MAX_SAFE_INTEGER }), 0);
}

/** Milliseconds for each, one after another. */
export async function timeReads(reader: Client, paths: string[]): Promise<number[]> {
  const times: number[] = [];
  for (const path of paths) times.push(await timed(() => ok(reader.get(path))));
  return times;
}

export function searchPath(text: string): string {
  return `/api/posts?search=${encodeURIComponent(text)}`;
}
