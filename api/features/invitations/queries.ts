import { LIMITS } from '@common/limits';
import type { Invitation } from '@common/schemas/invitations';
import { LinkModel } from '@api/db/models/link';
import { offsetPage, type Page } from '@api/http/paging';

export async function listInvitations({
  limit = LIMITS.maxPageSize,
  offset = 0,
}: {
  limit?: number;
  offset?: number;
}): Promise<Page<Invitation>> {
  const open = { purpose: 'invitation', expiresAt: { $gt: new Date() } } as const;
  const [links, total] = await Promise.all([
    LinkModel.find(open).sort({ _id: -1 }).skip(offset).limit(limit).lean(),
    LinkModel.countDocuments(open),
  ]);
  const invitations = links.map(({ _id, email, expiresAt, createdAt }) => ({
    id: _id,
    email,
    expiresAt: expiresAt.toISOString(),
    createdAt: createdAt.toISOString(),
  }));
  return offsetPage(invitations, total, offset);
}
