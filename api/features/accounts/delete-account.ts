import { placeholderName } from '@common/names';
import type { Viewer } from '@api/access/viewer';
import { releaseBelongings } from '@api/db/belongings';
import { userKey } from '@api/db/keys';
import { UserModel } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { deleteLinks } from '@api/features/credentials/links';
import { endSessions } from '@api/features/credentials/sessions';
import { presentAuthor } from '@api/features/members/authors';
import { keepMailbox } from '@api/features/members/bans';
import { announceMembers } from '@api/features/members/create-account';
import { loadUser } from '@api/features/members/queries';
import { requireAnotherAdmin } from '@api/features/members/roles';
import { withdrawUnpublished } from '@api/features/review/withdraw';
import { hideRevisionsOf } from '@api/features/revisions/actions/hide';
import { claimImage } from '@api/features/uploads/claims';

/** What the member published and liked stays, under a placeholder, so threads and counts stay whole. */
export async function deleteAccount(viewer: Viewer): Promise<void> {
  const userId = viewer.id;
  await transaction([userKey(userId)], async (tx) => {
    const user = await loadUser(userId);
    await requireAnotherAdmin(user);
    const { isBanned, banReason, bannedUntil } = user;
    await keepMailbox(user, { isBanned });
    const username = placeholderName(userId);
    // A new record, so that a field added later is erased too without anyone thinking of it here.
    const placeholder = new UserModel({
      _id: userId,
      username,
      usernameKey: username,
      isDeleted: true,
      // A ban may have fallen since this request was let in.
      isBanned,
      banReason,
      bannedUntil,
      mailTypes: [],
      createdAt: user.createdAt,
    }).toObject();
    await UserModel.replaceOne({ _id: userId }, placeholder);
    await claimImage(viewer, { kind: 'avatar', id: userId }, null);
    await endSessions(tx, userId);
    await deleteLinks(tx, { $or: [{ userId }, { makerId: userId }] });
    await releaseBelongings('users', userId, { isInTransaction: true });
    tx.push('everyone', 'author:updated', presentAuthor(placeholder));
    announceMembers(tx);
    if (user.groupIds.length > 0) announceList(tx, 'groups');
  });
  await hideRevisionsOf(userId);
  await releaseBelongings('users', userId);
  await withdrawUnpublished(userId);
}
