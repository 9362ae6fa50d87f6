import { LIMITS } from '../limits';

/** In cleaned HTML: code, a link with its text, any other tag, or an address in prose. */
const PARTS =
  /<(pre|code)\b.*?<\/\1>|<a href="([^"]*)".*?<\/a>|<[^>]*>|\b(https?:\/\/[^\s</]+\/posts\/\d+(?:[\w/-]|\.\w)*)/gis;
const THREAD_PATH = /^\/posts\/([1-9]\d{0,14})\/?$/;
const LOOPBACK = /^(?:127\.0\.0\.1|\[::1\])(?=:|$)/;

const hostOf = ({ host }: URL): string => host.replace(LOOPBACK, 'localhost');

/** The id of the thread that an address leads to, if that is on the forum at `forumUrl`. */
export function threadIdIn(address: string, forumUrl: string): number | null {
  if (!/^(?:https?:\/)?\//i.test(address) || !URL.canParse(address, forumUrl)) return null;
  const url = new URL(address, forumUrl);
  const id = THREAD_PATH.exec(url.pathname)?.[1];
  return id && hostOf(url) === hostOf(new URL(forumUrl)) ? Number(id) : null;
}

/** The threads that a text links to outside code: each once, and only the first of very many. */
export function findLinkedPostIds(clean: string, forumUrl: string): number[] {
  if (!clean.includes('/posts/')) return [];
  const ids = new Set<number>();
  for (const [, , linked, bare] of clean.matchAll(PARTS)) {
    const id = threadIdIn(linked ?? bare ?? '', forumUrl);
    if (id !== null && ids.add(id).size === LIMITS.threadLinksPerText) break;
  }
  return [...ids];
}
