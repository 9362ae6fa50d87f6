import { randomUUID } from 'node:crypto';
import { isForStaff } from '@common/schemas/notifications';
import { loadMuteTest } from '@api/access/mutes';
import { cachedReadership } from '@api/access/readership';
import { sees } from '@api/access/sight';
import { SIGNED_IN_FIELDS, toSignedIn } from '@api/access/viewer';
import { config } from '@api/config/config';
import { nextId } from '@api/db/ids';
import { NotificationModel, type NotificationRecord } from '@api/db/models/notification';
import { UserModel } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { presentNotification } from '../presenter';

/** Mail waits this long, so a member who reads the notification on screen gets none. */
const MAIL_AFTER_MS = 5 * 60 * 1000;

export interface NotifiedPost {
  _id: number;
  title: string;
  sectionId: number;
}

export interface Notice extends Pick<
  NotificationRecord,
  'userId' | 'type' | 'actorId' | 'commentId'
> {
  /** Null for a warning, and for writing that is erased. */
  post: NotifiedPost | null;
  note?: string;
  /** They have read the text already. */
  isRead?: boolean;
  /** They have had a mail of the notification that this one replaces. */
  isMailed?: boolean;
}

/** A reply is one event, whether it answers a member, mentions them, or they only watch it. */
function keyOf({ post, type, actorId, commentId }: Notice): string {
  const place = `${post?._id ?? ''}/${commentId ?? ''}`;
  switch (type) {
    case 'comment_reply':
    case 'mention':
    case 'new_post':
      return `writing ${place}`;
    case 'post_like':
    case 'comment_like':
      return `like ${place} ${actorId}`;
    case 'solution_accepted':
      return `solution ${place}`;
    case 'flag':
      return `flag ${place}`;
    case 'review':
      // A spammer rings the bell once, however much of theirs waits.
      return `review ${actorId} ${post?.sectionId ?? ''}`;
    default:
      // The rest can happen to one text again, and each time is news.
      return randomUUID();
  }
}

/**
 * Notifies each member once of each event, by the first notice given. Nobody is told of what they
 * did themselves, or of a thread that they cannot read or have muted.
 */
export async function notify(tx: Tx, notices: Notice[]): Promise<void> {
  const wanted = notices
    .filter(({ userId, actorId }) => userId !== actorId)
    .map((notice) => ({ ...notice, key: keyOf(notice) }));
  if (wanted.length === 0) return;

  const userIds = [...new Set(wanted.flatMap(({ userId, actorId }) => [userId, actorId]))];
  const users = await UserModel.find(
    { _id: { $in: userIds } },
    `${SIGNED_IN_FIELDS} isDeleted`,
  ).lean();
  const usersById = new Map(users.map((user) => [user._id, user]));
  const earlier = await NotificationModel.find(
    { key: { $in: [...new Set(wanted.map(({ key }) => key))] }, userId: { $in: userIds } },
    { _id: 0, key: 1, userId: 1 },
  ).lean();
  const told = new Set(earlier.map(({ key, userId }) => `${key} ${userId}`));

  const readership = await cachedReadership(null);
  const isMuted = await loadMuteTest(users);
  const createdAt = new Date();
  const mailAt = config().mail && new Date(createdAt.getTime() + MAIL_AFTER_MS);
  const records: NotificationRecord[] = [];
  for (const { post, isMailed, ...notice } of wanted) {
    const { key, userId, actorId, isRead = false } = notice;
    const recipient = usersById.get(userId);
    if (!recipient || recipient.isDeleted || recipient.importKey || told.has(`${key} ${userId}`))
      continue;
    const member = await toSignedIn(recipient);
    if (member.needsTwoStep && isForStaff(notice.type)) continue;
    if (post && !sees(readership.sightOf(member), post.sectionId)) continue;
    if (post && isMuted(recipient, notice.type, post)) continue;
    told.add(`${key} ${userId}`);

    const record = {
      ...notice,
      _id: await nextId(NotificationModel),
      postId: post?._id ?? null,
      isRead,
      mailAt: isRead || isMailed ? null : mailAt,
      createdAt,
    };
    records.push(record);
    const actorName = usersById.get(actorId)?.username ?? '';
    const announcer = post ? tx.about(post) : tx;
    announcer.push(
      `member:${userId}`,
      'notification:created',
      presentNotification(record, actorName, post?.title ?? null),
    );
    announcer.touch(`unread:${userId}`);
  }
  if (records.length > 0) await NotificationModel.insertMany(records, { lean: true });
}
