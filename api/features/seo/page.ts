import type { Context } from 'koa';
import type { Room } from '@common/live/events';
import { isOpenToAll, PAGE_NAMES } from '@common/pages';
import { isPostShownTo } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import { signedInOf, toReader, type Reader } from '@api/access/viewer';
import { config } from '@api/config/config';
import { whileReachable } from '@api/db/connection';
import { isDatabaseUnavailable } from '@api/db/errors';
import type { PageParts } from '@api/http/web-client';
import { cached } from '@api/stream/cache';
import { presentBarePage, presentPage, type PageDescription } from './description';
import { describeMember, describeSitePage, describeTag } from './list-pages';
import { describePost } from './post-page';
import { describeWrittenPage } from './written-page';

const SITE_PAGES = new Map<string, [title: string | null, canonical: string]>([
  ['/', [null, '/']],
  ['/landing', [null, '/']],
  ['/home', ['Forum', '/home']],
  ['/tags', ['Tags', '/tags']],
  ['/solvers', ['Top Solvers', '/solvers']],
]);

/** Pages that exist, but hold nothing for a search engine. */
const PERSONAL_PAGES =
  /^\/(?:(?:profile|admin)(?:\/.*)?|sign-in|sign-up|setup|(?:forgot|reset)-password|verify-email|unsubscribe)$/;

interface PublicPage {
  /** The room whose events change it. */
  room: Room;
  name: string;
  /** A private forum shows it to guests too. */
  isOpen?: boolean;
  /** For a page that most cannot find: whether the app will show it to this reader. */
  isHeldFor?: (reader: Reader) => Promise<boolean>;
  describe: (sight: Sight) => Promise<PageDescription | null>;
}

/** What the server puts into the client's page for an address: status, title, head and text. */
export async function describePage(ctx: Context): Promise<PageParts> {
  const path = ctx.path.replace(/(?<=.)\/$/, '');
  if (PERSONAL_PAGES.test(path)) return presentBarePage(200);
  const page = findPublicPage(path);
  if (!page) return presentBarePage(404, '404 Page Not Found');

  // Not even the status may tell a stranger which posts a private forum has.
  const member = signedInOf(ctx);
  if (config().privateForum && !member && !page.isOpen) return presentBarePage(200);
  try {
    const reader = await whileReachable(() => toReader(member));
    const parts = await cached(page.room, `page ${path}`, reader, async () => {
      const description = await whileReachable(() => page.describe(reader.sight));
      return description
        ? presentPage(description)
        : presentBarePage(404, `${page.name} not found`);
    });
    // Some proxies replace a 404 with a page of their own.
    if (member && parts.status === 404 && (await page.isHeldFor?.(reader)))
      return { ...presentBarePage(200), isConfidential: true };
    const guest = member ? await whileReachable(() => toReader(null)) : reader;
    return { ...parts, isConfidential: reader.sight.key !== guest.sight.key };
  } catch (error) {
    // The app still loads, says what is wrong, and recovers by itself.
    if (isDatabaseUnavailable(error)) return presentBarePage(503);
    throw error;
  }
}

function findPublicPage(path: string): PublicPage | null {
  const sitePage = SITE_PAGES.get(path);
  if (sitePage)
    return {
      room: 'feed',
      name: 'Page',
      describe: (sight) => describeSitePage(sight, ...sitePage),
    };

  const name = PAGE_NAMES.find((each) => path === `/${each}`);
  if (name) {
    const describe: PublicPage['describe'] = (sight) => describeWrittenPage(sight, name);
    return { room: 'feed', name: 'Page', isOpen: isOpenToAll(name), describe };
  }

  const [, kind, key = ''] = /^\/(posts|users|tags)\/([^/]+)$/.exec(path) ?? [];
  if (kind === 'tags')
    return { room: 'feed', name: 'Tag', describe: (sight) => describeTag(sight, decode(key)) };
  if (!/^[1-9]\d{0,14}$/.test(key)) return null;
  const id = Number(key);
  if (kind === 'users')
    return { room: 'feed', name: 'Member', describe: (sight) => describeMember(sight, id) };
  return {
    room: `post:${id}`,
    name: 'Post',
    describe: (sight) => describePost(sight, id),
    isHeldFor: (reader) => isPostShownTo(reader, id),
  };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
