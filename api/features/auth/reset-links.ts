import type { Link, ResetLink } from '@common/schemas/auth';
import type { PageQuery } from '@common/schemas/moderation';
import type { Viewer } from '@api/access/viewer';
import { userKey } from '@api/db/keys';
import { LinkModel } from '@api/db/models/link';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { deleteLinks } from '@api/features/credentials/links';
import { createAdminLink, listAdminLinks } from '@api/features/members/admin-links';
import { loadAuthors } from '@api/features/members/authors';
import { loadUser } from '@api/features/members/queries';
import type { Page } from '@api/http/paging';
import { conflict, notFound } from '@api/system/http-errors';
import { requireLocalAccounts } from './actions';

export function createResetLink(admin: Viewer, userId: number): Promise<Link> {
  requireLocalAccounts();
  return transaction([userKey(userId)], async (tx) => {
    if (!(await loadUser(userId)).passwordHash)
      throw conflict('This account has no password to reset');
    const { url, expiresAt } = await createAdminLink(tx, admin, 'reset', { userId });
    await logAdminAction(tx, admin, { action: 'member.reset-link', userId });
    return { url, expiresAt };
  });
}

export async function listResetLinks(query: PageQuery): Promise<Page<ResetLink>> {
  const page = await listAdminLinks('reset', query);
  const memberOf = await loadAuthors(page.items.flatMap(({ link }) => link.userId ?? []));
  return {
    ...page,
    items: page.items.map(({ link, ...open }) => ({ ...open, member: memberOf(link.userId ?? 0) })),
  };
}

export function revokeResetLink(admin: Viewer, id: number): Promise<void> {
  return transaction([], async (tx) => {
    const link = await LinkModel.findOne({
      _id: id,
      purpose: 'reset',
      makerId: { $ne: null },
    }).lean();
    if (!link?.userId) throw notFound('Reset link');
    await deleteLinks(tx, { _id: id });
    await logAdminAction(tx, admin, { action: 'member.revoke-reset-link', userId: link.userId });
  });
}
