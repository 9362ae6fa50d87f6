import type { SetupInput } from '@common/schemas/auth';
import { config } from '@api/config/config';
import { withLease } from '@api/db/lease';
import { LinkModel } from '@api/db/models/link';
import { ACTIVE, UserModel, type UserRecord } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { createLink, findLink, spendLink } from '@api/features/credentials/links';
import { hashPassword } from '@api/features/credentials/passwords';
import { createAccount, insertAccount } from '@api/features/members/create-account';
import { findUserByName, loadUser } from '@api/features/members/queries';
import { grantRole } from '@api/features/members/roles';
import { conflict } from '@api/system/http-errors';
import { log } from '@api/system/log';
import { requireLocalAccounts } from './actions';
import { askToVerify } from './email';

async function hasAdmin(): Promise<boolean> {
  return (await UserModel.exists({ ...ACTIVE, isAdmin: true })) !== null;
}

async function createFromSettings(): Promise<boolean> {
  const { firstAdmin, localAccounts } = config();
  if (!firstAdmin) return false;
  if (!localAccounts) log.warn('ADMIN_USERNAME is ignored, because LOCAL_ACCOUNTS is off');
  // Whoever registered that name first must not get the rights.
  else if (await findUserByName(firstAdmin.username)) {
    log.warn('ADMIN_USERNAME is ignored, because a member already has that name');
  } else {
    await createAccount({ ...firstAdmin, isAdmin: true });
    return true;
  }
  return false;
}

/** On a forum with no admin: makes the one that the settings name, or returns a link that makes one. */
export async function prepareFirstAdmin(): Promise<string | null> {
  if (await hasAdmin()) return null;
  return withLease('first-admin', async () => {
    if ((await hasAdmin()) || (await createFromSettings())) return null;
    return (await createLink('setup')).url;
  });
}

function withSetupLink(token: string, work: (tx: Tx) => Promise<UserRecord>): Promise<UserRecord> {
  return transaction(['setup'], async (tx) => {
    await spendLink(tx, 'setup', token);
    // Each start prints a new set-up link, and using one ends them all.
    await LinkModel.deleteMany({ purpose: 'setup' });
    if (await hasAdmin()) throw conflict('This forum already has an admin');
    return work(tx);
  });
}

export async function createFirstAdmin(
  { token, password, ...names }: SetupInput,
  address: string,
): Promise<UserRecord> {
  requireLocalAccounts();
  await findLink('setup', token);
  const passwordHash = await hashPassword(password, { address, account: 'set-up' });
  return withSetupLink(token, async (tx) => {
    const user = await insertAccount(tx, { ...names, passwordHash, isAdmin: true });
    await askToVerify(tx, user);
    return user;
  });
}

/** For someone who already has an account, as on a forum with only a provider to sign in by. */
export function becomeFirstAdmin(userId: number, token: string): Promise<UserRecord> {
  return withSetupLink(token, async (tx) => {
    await grantRole(tx, userId, 'admin', null);
    return loadUser(userId);
  });
}
