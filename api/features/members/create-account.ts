import { nextId } from '@api/db/ids';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { hashPassword } from '@api/features/credentials/passwords';
import { emailFields, refuseTakenName, usernameFields } from './names';

export type NewAccount = Partial<Omit<UserRecord, '_id' | 'usernameKey' | 'emailKey'>> & {
  username: string;
};

export function announceMembers(tx: Tx): void {
  tx.touch('members', 'stats');
  announceList(tx, 'members');
}

export async function insertAccount(tx: Tx, account: NewAccount): Promise<UserRecord> {
  const user = await UserModel.create({
    ...account,
    ...usernameFields(account.username),
    ...emailFields(account.email ?? null),
    _id: await nextId(UserModel),
  }).catch(refuseTakenName);
  announceMembers(tx);
  return user.toObject();
}

/** Makes an account with no sign-up. Without a password, nobody can sign in to it. */
export async function createAccount({
  password,
  ...account
}: NewAccount & { password?: string }): Promise<UserRecord> {
  const passwordHash = password === undefined ? null : await hashPassword(password);
  return transaction([], (tx) =>
    insertAccount(tx, { passwordHash, isEstablished: true, ...account }),
  );
}
