import type { NewInvitation } from '@common/schemas/invitations';
import type { Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import { LinkModel } from '@api/db/models/link';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { requireLocalAccounts } from '@api/features/auth/actions';
import { createLink, lifetimeOf } from '@api/features/credentials/links';
import { findUserByName } from '@api/features/members/queries';
import { queueMail } from '@api/mail/outbox';
import { conflict, notFound } from '@api/system/http-errors';

export function createInvitation(admin: Viewer, email: string | null): Promise<NewInvitation> {
  requireLocalAccounts();
  const { mail, forumName } = config();
  return transaction([], async (tx) => {
    if (email && (await findUserByName(email)))
      throw conflict('That e-mail address already has an account');
    const link = await createLink('invitation', { userId: admin.id, email });
    if (mail && email) {
      await queueMail(tx, {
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
    return { ...link, email, isMailed: Boolean(mail && email) };
  });
}

export function revokeInvitation(admin: Viewer, id: number): Promise<void> {
  return transaction([], async (tx) => {
    const { deletedCount } = await LinkModel.deleteOne({ _id: id, purpose: 'invitation' });
    if (deletedCount === 0) throw notFound('Invitation');
    await logAdminAction(tx, admin, { action: 'invitation.revoke' });
  });
}
