import { LIMITS } from '@common/limits';
import type { Link } from '@common/schemas/auth';
import type { Author } from '@common/schemas/author';
import type { PageQuery } from '@common/schemas/moderation';
import type { Viewer } from '@api/access/viewer';
import { LinkModel, type LinkRecord } from '@api/db/models/link';
import { UserModel } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { createLink } from '@api/features/credentials/links';
import { offsetPage, type Page } from '@api/http/paging';
import { forbidden } from '@api/system/http-errors';
import { loadAuthors } from './authors';

// Invitations and reset links that admins make. They last only as long as their maker's rights.

type AdminsPurpose = 'invitation' | 'reset';

/** In a transaction. It writes the admin's record, and so conflicts with the loss of their rights. */
export async function createAdminLink(
  tx: Tx,
  admin: Viewer,
  purpose: AdminsPurpose,
  owner: Partial<Pick<LinkRecord, 'userId' | 'email' | 'groupIds'>>,
): Promise<Link & { id: number; createdAt: string }> {
  const { matchedCount } = await UserModel.updateOne(
    { _id: admin.id, isAdmin: true },
    { $inc: { lockCount: 1 } },
  );
  if (matchedCount === 0) throw forbidden('Admin access required');
  announceList(tx, 'links');
  return createLink(purpose, { ...owner, makerId: admin.id });
}

export interface OpenLink {
  id: number;
  link: LinkRecord;
  createdBy: Author;
  expiresAt: string;
  createdAt: string;
}

/** Those that are not yet used, newest first. */
export async function listAdminLinks(
  purpose: AdminsPurpose,
  { limit = LIMITS.maxPageSize, offset = 0 }: PageQuery,
): Promise<Page<OpenLink>> {
  const open = { purpose, makerId: { $ne: null }, expiresAt: { $gt: new Date() } };
  const [links, total] = await Promise.all([
    LinkModel.find(open).sort({ _id: -1 }).skip(offset).limit(limit).lean(),
    LinkModel.countDocuments(open),
  ]);
  const authorOf = await loadAuthors(links.flatMap(({ makerId }) => makerId ?? []));
  const items = links.map((link) => ({
    id: link._id,
    link,
    createdBy: authorOf(link.makerId ?? 0),
    expiresAt: link.expiresAt.toISOString(),
    createdAt: link.createdAt.toISOString(),
  }));
  return offsetPage(items, total, offset);
}
