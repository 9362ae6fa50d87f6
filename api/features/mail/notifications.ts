import { notificationPath } from '@common/paths';
import { mailTypeOf, type Notification } from '@common/schemas/notifications';
import { findPosts } from '@api/access/posts';
import { toSignedIn, toViewer, type Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import { NotificationModel, type NotificationRecord } from '@api/db/models/notification';
import { ACTIVE, UserModel } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { loadMuteTest } from '@api/features/notifications/actions/mutes';
import { presentNotifications } from '@api/features/notifications/presenter';
import { oneLine, queueMail, type Mail } from '@api/mail/outbox';
import { unsubscribeToken } from './preferences';

const MOST_IN_ONE_MAIL = 50;

/** The lower bound lets MongoDB use the partial index. */
function due(): { mailAt: { $gte: Date; $lte: Date } } {
  return { mailAt: { $gte: new Date(0), $lte: new Date() } };
}

/** A warning is too long for a subject. */
function subjectOf({ type, title, message }: Notification): string {
  return type === 'warning' ? title : oneLine(message);
}

function compose(userId: number, to: string, notifications: Notification[]): Mail {
  const { publicUrl, forumName } = config();
  const token = unsubscribeToken(userId);
  const [only] = notifications.length === 1 ? notifications : [];
  return {
    userId,
    notificationIds: notifications.map(({ id }) => id),
    to,
    subject: `[${forumName}] ${only ? subjectOf(only) : `${notifications.length} unread notifications`}`,
    paragraphs: [
      ...notifications.map(
        (notification) =>
          `${oneLine(notification.message)}\n${publicUrl}${notificationPath(notification) ?? '/home'}`,
      ),
      `-- \nChoose what is mailed: ${publicUrl}/profile/account\nUnsubscribe: ${publicUrl}/unsubscribe?token=${token}`,
    ],
    unsubscribeUrl: `${publicUrl}/api/mail/unsubscribe?token=${token}`,
  };
}

/** The member may have muted a thread or section in the minutes that its mail waited. */
async function leaveOutMuted(
  member: Viewer,
  records: NotificationRecord[],
): Promise<NotificationRecord[]> {
  const isMuted = await loadMuteTest([member]);
  const postIds = records.flatMap(({ postId }) => postId ?? []);
  const posts = await findPosts(member.sight, { _id: { $in: postIds } }, { fields: 'sectionId' });
  return records.filter(
    ({ type, postId }) => !posts.some((post) => post._id === postId && isMuted(member, type, post)),
  );
}

/** One transaction marks them as mailed and queues the mail, so two servers cannot both send it. */
async function settle(tx: Tx, userId: number): Promise<void> {
  const records = await NotificationModel.find({ userId, ...due() })
    .sort({ mailAt: 1 })
    .limit(MOST_IN_ONE_MAIL)
    .lean();
  await NotificationModel.updateMany(
    { _id: { $in: records.map(({ _id }) => _id) } },
    { mailAt: null },
  );

  const user = await UserModel.findOne({ _id: userId, ...ACTIVE, isEmailVerified: true }).lean();
  if (!user?.email) return;
  const wanted = records.filter(
    ({ isRead, type }) => !isRead && user.mailTypes.includes(mailTypeOf(type)),
  );
  const member = await toViewer(await toSignedIn(user));
  const notifications = await presentNotifications(
    member.sight,
    await leaveOutMuted(member, wanted),
  );
  if (notifications.length > 0) await queueMail(tx, compose(userId, user.email, notifications));
}

/** Gives each member one mail for all of their notifications that have stayed unread. */
export async function mailUnreadNotifications(stopping: AbortSignal): Promise<void> {
  while (config().mail && !stopping.aborted) {
    const next = await NotificationModel.findOne(due(), 'userId').lean();
    if (!next) return;
    await transaction([], (tx) => settle(tx, next.userId));
  }
}
