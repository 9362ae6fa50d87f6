import { isolate } from '@common/direction';
import { formatNumber, plural } from '@common/numbers';
import { postPath } from '@common/paths';
import { config } from '@api/config/config';
import type { UserRecord } from '@api/db/models/user';
import { oneLine, type Mail } from '@api/mail/outbox';
import { unsubscribeToken } from '../preferences';
import type { Item, News, Part } from './news';

const MOST_IN_A_PART = 15;

const PARTS: { part: Part; heading: string }[] = [
  { part: 'replies', heading: 'Replies in threads you watch' },
  { part: 'watched', heading: 'New in sections and tags you watch' },
  { part: 'questions', heading: 'Open questions' },
  { part: 'lively', heading: 'Lively threads' },
];

/** A thread that is new to the member opens at its start. */
const replyIdOf = ({ isNew, unread }: Item): number | undefined =>
  isNew ? undefined : unread[0]?._id;

function entryOf(item: Item): string {
  const { thread, unread } = item;
  const count = unread.length;
  const replies = ` (${plural(count, 'new reply', 'new replies')})`;
  const link = config().publicUrl + postPath(thread._id, replyIdOf(item));
  return `* ${isolate(oneLine(thread.title))}${count > 0 ? replies : ''}\n  ${link}`;
}

/** Null if there is nothing to tell. */
export function composeDigest(user: UserRecord, news: News, until: Date): Mail | null {
  const { _id: userId, email, digest } = user;
  const { publicUrl, forumName } = config();
  const parts = PARTS.map(({ part, heading }) => ({
    heading,
    items: news[part].slice(0, MOST_IN_A_PART),
    more: news[part].length - MOST_IN_A_PART,
  })).filter(({ items }) => items.length > 0);
  const listed = parts.flatMap(({ items }) => items);
  const [first] = listed;
  if (!first || !email) return null;

  const token = unsubscribeToken(userId, 'digest');
  const footer = [
    '-- ',
    `You chose this ${digest} digest. Change it: ${publicUrl}/profile/account`,
    `Stop the digest: ${publicUrl}/unsubscribe?token=${token}`,
    `Stop all mail: ${publicUrl}/unsubscribe?token=${unsubscribeToken(userId)}`,
  ];
  const rest = listed.length > 1 ? ' and more' : '';
  return {
    userId,
    digest: {
      since: user.digestedAt ?? until,
      until,
      postIds: listed.map(({ thread }) => thread._id),
      commentIds: listed.flatMap((item) => replyIdOf(item) ?? []),
    },
    to: email,
    subject: `[${forumName}] Your ${digest} digest: “${isolate(oneLine(first.thread.title))}”${rest}`,
    paragraphs: [
      ...parts.flatMap(({ heading, items, more }) => [
        `${heading}\n${'-'.repeat(heading.length)}`,
        ...items.map(entryOf),
        ...(more > 0 ? [`And ${formatNumber(more)} more: ${publicUrl}/home`] : []),
      ]),
      footer.join('\n'),
    ],
    unsubscribeUrl: `${publicUrl}/api/mail/unsubscribe?token=${token}`,
  };
}
