import { isDeepStrictEqual } from 'node:util';
import { USERNAME_LOCKED } from '@common/accounts';
import type { UpdateProfileInput, User } from '@common/schemas/users';
import type { Viewer } from '@api/access/viewer';
import { userKey } from '@api/db/keys';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { presentAuthor } from '@api/features/members/authors';
import { refuseTakenName, usernameFields } from '@api/features/members/names';
import { presentUser } from '@api/features/members/presenter';
import { loadUser } from '@api/features/members/queries';
import { claimImage } from '@api/features/uploads/claims';
import { forbidden } from '@api/system/http-errors';

function renaming(user: UserRecord, username: string | undefined): Partial<UserRecord> {
  if (username === undefined || username.normalize('NFC') === user.username.normalize('NFC'))
    return {};
  if (user.usernameChangeCount > 0) throw forbidden(USERNAME_LOCKED);
  return { ...usernameFields(username), usernameChangeCount: 1 };
}

export function updateProfile(viewer: Viewer, input: UpdateProfileInput): Promise<User> {
  const { username, profileImageUrl, ...texts } = input;
  const blanksCleared = Object.entries(texts).map(
    ([name, text]) => [name, text?.trim() ? text : null] as const,
  );

  return transaction([userKey(viewer.id)], async (tx) => {
    const before = await loadUser(viewer.id);
    const change: Partial<UserRecord> = {
      ...Object.fromEntries(blanksCleared),
      ...renaming(before, username),
    };
    if (profileImageUrl !== undefined) {
      change.profileImageUrl = await claimImage(
        viewer,
        { kind: 'avatar', id: viewer.id },
        profileImageUrl,
      );
    }
    const after = { ...before, ...change };
    if (isDeepStrictEqual(before, after)) return presentUser(before);

    await UserModel.updateOne({ _id: viewer.id }, change).catch(refuseTakenName);
    tx.push(`member:${viewer.id}`, 'account:changed', {});
    if (!isDeepStrictEqual(presentAuthor(before), presentAuthor(after))) {
      tx.push('everyone', 'author:updated', presentAuthor(after));
      announceList(tx, 'members');
    }
    return presentUser(after);
  });
}
