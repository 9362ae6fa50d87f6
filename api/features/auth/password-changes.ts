import { foldName } from '@common/names';
import type { ChangePasswordInput, ResetPasswordInput } from '@common/schemas/auth';
import { config } from '@api/config/config';
import { userKey } from '@api/db/keys';
import { TokenModel } from '@api/db/models/token';
import { ACTIVE, UserModel, type UserRecord } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import {
  forgetAttempts,
  requireCurrentPassword,
  spendResetMail,
} from '@api/features/credentials/attempts';
import {
  createLink,
  findLink,
  lifetimeOf,
  spendLink,
  voidLinks,
} from '@api/features/credentials/links';
import { hashPassword } from '@api/features/credentials/passwords';
import { checkSecondStep } from '@api/features/credentials/second-step';
import { newSecret } from '@api/features/credentials/secrets';
import { endSessions } from '@api/features/credentials/sessions';
import { refuseIfBanned } from '@api/features/members/bans';
import { loadUser } from '@api/features/members/queries';
import { queueMail, requireMail } from '@api/mail/outbox';
import { conflict, unauthorized } from '@api/system/http-errors';
import { requireLocalAccounts } from './actions';

async function storePassword(
  tx: Tx,
  userId: number,
  passwordHash: string,
  keepSession?: string,
): Promise<void> {
  await UserModel.updateOne({ _id: userId }, { passwordHash });
  await voidLinks(tx, userId, 'reset');
  await endSessions(tx, userId, keepSession);
  await forgetAttempts(await loadUser(userId));
}

/** The account may have been in other hands, so its tokens go too. */
async function recoverAccount(tx: Tx, userId: number, passwordHash: string): Promise<void> {
  await storePassword(tx, userId, passwordHash);
  await TokenModel.deleteMany({ userId });
}

export async function changePassword(
  userId: number,
  { currentPassword, password }: ChangePasswordInput,
  request: { address: string; sessionKey: string },
): Promise<UserRecord> {
  requireLocalAccounts();
  const user = await loadUser(userId);
  if (!user.passwordHash)
    throw conflict('You sign in through a provider, and have no password here');
  await requireCurrentPassword(user, currentPassword, request.address);
  const passwordHash = await hashPassword(password, {
    address: request.address,
    account: String(userId),
  });
  await transaction([userKey(userId)], async (tx) => {
    // A reset that came while the hashes were worked out must win.
    if ((await loadUser(userId)).passwordHash !== user.passwordHash) throw unauthorized();
    await storePassword(tx, userId, passwordHash, request.sessionKey);
  });
  return user;
}

/** Answers alike whether or not the address has an account. */
export async function mailResetLink(address: string): Promise<void> {
  requireLocalAccounts();
  requireMail();
  const emailKey = foldName(address);
  await spendResetMail(emailKey);
  await transaction([`reset:${emailKey}`], async (tx) => {
    const user = await UserModel.findOne({ ...ACTIVE, emailKey }).lean();
    // A provider's account gets no password: it would outlive the member's leaving the company.
    if (!user?.email || !user.passwordHash) return;
    const { _id: userId, email, username } = user;
    const { id: linkId, url } = await createLink('reset', { userId, email });
    await queueMail(tx, {
      userId,
      linkId,
      to: email,
      subject: `Reset your ${config().forumName} password`,
      paragraphs: [
        `Open this link to choose a new password for ${username}:`,
        url,
        `It works once, for ${lifetimeOf('reset')}. If you did not ask for it, ignore this mail: your password stays as it is.`,
      ],
    });
  });
}

export async function resetPassword(
  { token, password, code }: ResetPasswordInput,
  address: string,
): Promise<UserRecord> {
  requireLocalAccounts();
  const { userId } = await findLink('reset', token);
  const spendCode = await checkSecondStep(await loadUser(userId ?? 0), code);
  const passwordHash = await hashPassword(password, { address, account: String(userId) });
  return transaction([], async (tx) => {
    const link = await spendLink(tx, 'reset', token);
    const _id = link.userId ?? 0;
    await spendCode(tx);
    refuseIfBanned(await loadUser(_id));
    await recoverAccount(tx, _id, passwordHash);
    // A link that came by mail also proves the address.
    if (link.email)
      await UserModel.updateOne({ _id, email: link.email }, { isEmailVerified: true });
    return loadUser(_id);
  });
}

/** For the command line. Returns the new password. */
export async function generatePassword(user: UserRecord): Promise<string> {
  requireLocalAccounts();
  if (user.importKey) throw conflict('Nobody can sign in as an imported author');
  const password = newSecret().replace(/[_-]/g, '').slice(0, 20);
  const passwordHash = await hashPassword(password);
  await transaction([], (tx) => recoverAccount(tx, user._id, passwordHash));
  return password;
}
