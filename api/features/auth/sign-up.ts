import { foldName } from '@common/names';
import type { LinkRecord } from '@api/db/models/link';
import type { UserRecord } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { deleteLinks } from '@api/features/credentials/links';
import { insertAccount, type NewAccount } from '@api/features/members/create-account';
import { askToVerify } from './email';

/** Makes the account of someone who signs up, by password or provider, and spends their invitation. */
export async function signUp(
  tx: Tx,
  account: NewAccount,
  invitation: LinkRecord | null,
): Promise<UserRecord> {
  if (invitation) await deleteLinks(tx, { _id: invitation._id });
  // An admin made the invitation for this address, so it needs no confirming.
  const isInvitedAddress =
    !!account.email && foldName(invitation?.email ?? '') === foldName(account.email);
  const user = await insertAccount(tx, {
    ...account,
    isEmailVerified: account.isEmailVerified === true || isInvitedAddress,
    isEstablished: invitation !== null,
    groupIds: invitation?.groupIds ?? [],
  });
  if (user.groupIds.length > 0) announceList(tx, 'groups');
  await askToVerify(tx, user);
  return user;
}
