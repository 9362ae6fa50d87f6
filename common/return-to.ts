const HOME = '/home';
const BASE = 'http://forum.invalid';

/** Where to go after signing in: the page that was asked for if it is one of ours, else the feed. */
export function safeReturnTo(wanted: string | null | undefined): string {
  if (!wanted?.startsWith('/')) return HOME;
  try {
    // Parsed as a browser would, which reads `/\host` and `/<tab>/host` as other sites.
    const { origin, pathname, search, hash } = new URL(wanted, BASE);
    const isElsewhere = origin !== BASE || pathname.startsWith('//');
    const isWayInOrOut = /^\/(?:api|sign-in|sign-up)(?:\/|$)/i.test(pathname);
    return isElsewhere || isWayInOrOut ? HOME : pathname + search + hash;
  } catch {
    return HOME;
  }
}
