const HOME = '/home';
const BASE = 'http://forum.invalid';
const LONGEST = 4_000;
const WAYS_IN_AND_OUT = /^\/(?:api|sign-in|sign-up|forgot-password|reset-password)(?:\/|$)/i;

/** Where to go after signing in: the page that was asked for if it is one of ours, else the feed. */
export function safeReturnTo(wanted: string | null | undefined): string {
  if (!wanted?.startsWith('/') || wanted.length > LONGEST) return HOME;
  try {
    // Parsed as a browser would, which reads `/\host` and `/<tab>/host` as other sites.
    const { origin, pathname, search, searchParams, hash } = new URL(wanted, BASE);
    if (origin !== BASE || pathname.startsWith('//')) return HOME;
    // Pressing Sign In on the sign-in page must not lose the way back.
    if (WAYS_IN_AND_OUT.test(pathname)) return safeReturnTo(searchParams.get('returnTo'));
    return pathname + search + hash;
  } catch {
    return HOME;
  }
}
