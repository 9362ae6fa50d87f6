import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { userKey } from '@api/db/keys';
import { roleOf } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { loadUser } from '@api/features/members/queries';
import { notify } from '@api/features/notifications/actions/notify';
import { conflict } from '@api/system/http-errors';

export function warnMember(viewer: Viewer, userId: number, message: string): Promise<void> {
  const note = message.trim();
  return transaction([userKey(userId)], async (tx) => {
    const user = await loadUser(userId);
    requireAbility(viewer, 'member.warn', { role: roleOf(user) });
    if (userId === viewer.id) throw conflict('You cannot warn yourself');
    if (user.importKey) throw conflict('Nobody can sign in to this account, or read a warning');
    await notify(tx, [
      { userId, type: 'warning', actorId: viewer.id, post: null, commentId: null, note },
    ]);
    await logAdminAction(tx, viewer, { action: 'member.warn', userId, subject: note });
  });
}
