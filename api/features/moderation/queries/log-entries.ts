import { can } from '@common/abilities';
import { MODERATION_ACTIONS, type LogEntry, type PageQuery } from '@common/schemas/moderation';
import { whereInSight } from '@api/access/records';
import type { Viewer } from '@api/access/viewer';
import { AdminActionModel } from '@api/db/models/admin-action';
import { loadAuthors } from '@api/features/members/authors';
import type { Page } from '@api/http/paging';
import { findPage } from './paged';

export async function listLogEntries(viewer: Viewer, query: PageQuery): Promise<Page<LogEntry>> {
  const wanted = can(viewer, 'log.readAll') ? {} : { action: { $in: MODERATION_ACTIONS } };
  const filter = await whereInSight(viewer.sight, AdminActionModel, wanted);
  const page = await findPage(AdminActionModel, filter, { _id: -1 }, query);
  const authorOf = await loadAuthors(
    page.items.flatMap(({ adminId, userId }) => [adminId, userId].filter((id) => id !== null)),
  );
  const items = page.items.map(
    ({ _id, action, adminId, userId, postId, commentId, subject, changes, createdAt }) => ({
      id: _id,
      action,
      admin: adminId === null ? null : authorOf(adminId),
      member: userId === null ? null : authorOf(userId),
      postId,
      commentId,
      subject,
      changes,
      createdAt: createdAt.toISOString(),
    }),
  );
  return { ...page, items };
}
