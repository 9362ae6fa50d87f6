import type { InvitationInput, NewInvitation } from '@common/schemas/invitations';
import type { Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { requireLocalAccounts } from '@api/features/auth/actions';
import { deleteLinks, lifetimeOf } from '@api/features/credentials/links';
import { reserveGroups } from '@api/features/groups/actions';
import { createAdminLink } from '@api/features/members/admin-links';
import { presentAuthor } from '@api/features/members/authors';
import { findUserByName, loadUser } from '@api/features/members/queries';
import { queueMail } from '@api/mail/outbox';
import { conflict, notFound } from '@api/system/http-errors';

export function createInvitation(admin: Viewer, input: InvitationInput): Promise<NewInvitation> {
  requireLocalAccounts();
  const { mail, forumName } = config();
  const email = input.email || null;
  return transaction([], async (tx) => {
    if (email && (await findUserByName(email)))
      throw conflict('That e-mail address already has an account');
    const groupIds = await reserveGroups(input.groupIds ?? [], 'groupIds');
    const link = await createAdminLink(tx, admin, 'invitation', { email, groupIds });
    if (mail && email) {
      await queueMail(tx, {
        linkId: link.id,
        to: email,
        subject: `You are invited to ${forumName}`,
        paragraphs: [
          `${admin.username} invites you to the ${forumName} forum. Open this link to create your account:`,
          link.url,
          `It works once, for ${lifetimeOf('invitation')}.`,
        ],
      });
    }
    await logAdminAction(tx, admin, { action: 'invitation.create' });
    const createdBy = presentAuthor(await loadUser(admin.id));
    return { ...link, email, groupIds, createdBy, isMailed: Boolean(mail && email) };
  });
}

export function revokeInvitation(admin: Viewer, id: number): Promise<void> {
  return transaction([], async (tx) => {
    if (!(await deleteLinks(tx, { _id: id, purpose: 'invitation' }))) throw notFound('Invitation');
    await logAdminAction(tx, admin, { action: 'invitation.revoke' });
  });
}
