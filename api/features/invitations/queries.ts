import type { Invitation } from '@common/schemas/invitations';
import type { PageQuery } from '@common/schemas/moderation';
import { listAdminLinks } from '@api/features/members/admin-links';
import type { Page } from '@api/http/paging';

export async function listInvitations(query: PageQuery): Promise<Page<Invitation>> {
  const page = await listAdminLinks('invitation', query);
  return {
    ...page,
    items: page.items.map(({ link: { email, groupIds }, ...open }) => ({
      ...open,
      email,
      groupIds,
    })),
  };
}
