import { escapeText } from '@common/html/tree';
import { forumSettings } from '@api/access/forum-settings';
import { senderOf, type Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import type { SpamSigns } from '@api/content/spam-signs';
import { findMentioned } from '@api/features/members/queries';
import { runTask } from '@api/worker/run-task';

/** Shorter texts, such as "Thanks, that worked", are repeated honestly. */
const SHORTEST_REPEAT = 30;
/** And two people may well write the same sentence. */
const SHORTEST_SHARED = 60;
const LONGEST_SITE = 253;

/** What is known of a newcomer's text before its transaction. */
export interface Screening {
  authorId: number;
  isAllReviewed: boolean;
  outsideLinks: number;
  mentionedMembers: number;
  /** With those that name nobody, as in `@480V`. */
  writtenMentions: number;
  fingerprint: string;
  /** A short reply that links to no other site. */
  mayRepeat: boolean;
  isUnmistakable: boolean;
}

export async function isScreened(viewer: Viewer): Promise<boolean> {
  if (!viewer.isNewcomer) return false;
  const { newcomerReview } = await forumSettings(viewer);
  return newcomerReview === 'all' || (newcomerReview === 'suspicious' && config().rateLimits);
}

export function outsideSites(links: SpamSigns['links']): [site: string, links: number][] {
  const own = new URL(config().publicUrl).hostname;
  return [...links].filter(([site]) => site !== own);
}

/** A short text is known by its title or, in a reply, by the first site that it links to. */
function fingerprintOf(text: SpamSigns, title: SpamSigns | undefined, site = ''): string {
  if (text.letterCount >= SHORTEST_REPEAT) return text.fingerprint;
  return (title?.fingerprint ?? site.slice(0, LONGEST_SITE)) + text.fingerprint;
}

/** Takes a post's or reply's cleaned text. Null if this member's writing goes up unchecked. */
export async function screen(
  viewer: Viewer,
  content: string,
  title?: string,
): Promise<Screening | null> {
  if (!(await isScreened(viewer))) return null;
  const read = (html: string): Promise<SpamSigns> =>
    runTask(senderOf(viewer), 'findSpamSigns', html);
  const ofText = await read(content);
  const ofTitle = title === undefined ? undefined : await read(escapeText(title));
  const sites = [ofText, ofTitle].flatMap((signs) => (signs ? outsideSites(signs.links) : []));
  return {
    authorId: viewer.id,
    isAllReviewed: (await forumSettings(viewer)).newcomerReview === 'all',
    outsideLinks: sites.reduce((sum, [, links]) => sum + links, 0),
    mentionedMembers: new Set(await findMentioned(ofText.mentions)).size,
    writtenMentions: ofText.mentions.length,
    fingerprint: fingerprintOf(ofText, ofTitle, sites[0]?.[0]),
    mayRepeat: !ofTitle && ofText.letterCount < SHORTEST_REPEAT && sites.length === 0,
    isUnmistakable: ofText.letterCount >= SHORTEST_SHARED,
  };
}
