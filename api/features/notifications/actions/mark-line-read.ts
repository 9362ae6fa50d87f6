import { SHARED_LINES, sharedLineOf } from '@common/notification-lines';
import type { Viewer } from '@api/access/viewer';
import { NotificationModel } from '@api/db/models/notification';
import { notFound } from '@api/system/http-errors';
import { loadPresentable } from '../presenter';
import { markAllNotificationsRead } from './mark-read';

/** `id` is the newest of the line as the member saw it. What has come since stays unread. */
export async function markLineRead(viewer: Viewer, id: number): Promise<void> {
  const records = await NotificationModel.find({ _id: id, userId: viewer.id }).lean();
  const [newest] = await loadPresentable(viewer.sight, records);
  if (!newest) throw notFound('Notification');
  const { type, postId, createdAt } = newest.record;
  const shared = sharedLineOf(type);
  await markAllNotificationsRead(
    viewer,
    shared
      ? { postId, type: { $in: SHARED_LINES[shared] }, createdAt: { $lte: createdAt } }
      : { _id: id },
  );
}
