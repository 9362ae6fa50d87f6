import { notificationPath } from '@common/paths';
import type { Notification } from '@common/schemas/notifications';
import { toSignedIn, toViewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import { NotificationModel } from '@api/db/models/notification';
import { transaction, type Tx } from '@api/db/transaction';
import { presentNotifications } from '@api/features/notifications/presenter';
import { oneLine, queueMail, type Mail } from '@api/mail/outbox';
import { findRecipient, wantedByMail } from '@api/mail/wanted';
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

/** One transaction marks them as mailed and queues the mail, so two servers cannot both send it. */
async function settle(tx: Tx, userId: number): Promise<void> {
  const records = await NotificationModel.find({ userId, ...due() })
    .sort({ mailAt: 1, _id: 1 })
    .limit(MOST_IN_ONE_MAIL)
    .lean();
  await NotificationModel.updateMany(
    { _id: { $in: records.map(({ _id }) => _id) } },
    { mailAt: null },
  );

  const user = await findRecipient(userId);
  if (!user?.email) return;
  const unread = records.filter(({ isRead }) => !isRead);
  const { sight } = await toViewer(await toSignedIn(user));
  const notifications = await presentNotifications(sight, await wantedByMail(user, unread));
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
