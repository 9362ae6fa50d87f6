import type {
  RecoveryCodes,
  TurnOnTwoStepInput,
  TwoStepKey,
  TwoStepProof,
} from '@common/schemas/two-step';
import { needsTwoStep } from '@api/access/two-step';
import { config } from '@api/config/config';
import { userKey } from '@api/db/keys';
import { TokenModel } from '@api/db/models/token';
import { NO_TWO_STEP, UserModel, type UserRecord } from '@api/db/models/user';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { forgetWrongCodes, requireCurrentPassword } from '@api/features/credentials/attempts';
import {
  newKey,
  newRecoveryCodes,
  plainCode,
  stepOf,
} from '@api/features/credentials/one-time-codes';
import { checkSecondStep } from '@api/features/credentials/second-step';
import { endSessions } from '@api/features/credentials/sessions';
import { loadUser } from '@api/features/members/queries';
import { dropStaffNotifications } from '@api/features/members/staff-notifications';
import { badRequest, conflict, unauthorized } from '@api/system/http-errors';
import { requireLocalAccounts } from './actions';

/** The signed-in browser that asks for a change. */
export interface OwnSession {
  userId: number;
  epoch: number;
  key: string;
  address: string;
}

async function loadForSetUp(userId: number): Promise<UserRecord> {
  requireLocalAccounts();
  const user = await loadUser(userId);
  if (!user.passwordHash)
    throw conflict('You sign in through a provider, so set up two-step sign-in there');
  if (user.totpKey) throw conflict('Two-step sign-in is on already');
  return user;
}

async function store(tx: Tx, userId: number, fields: Partial<UserRecord>): Promise<void> {
  await UserModel.updateOne({ _id: userId }, fields);
  tx.push(`member:${userId}`, 'account:changed', {});
  // A role may depend on it.
  tx.touch(`access:${userId}`);
  announceList(tx, 'members');
  if (await needsTwoStep(await loadUser(userId))) await dropStaffNotifications(tx, [userId]);
}

/** A reset or a ban that ended the session while its password was checked must win. */
function whileSignedIn(
  { userId, epoch }: OwnSession,
  work: (tx: Tx) => Promise<void>,
): Promise<void> {
  return transaction([userKey(userId)], async (tx) => {
    if ((await loadUser(userId)).sessionEpoch !== epoch) throw unauthorized();
    await work(tx);
  });
}

/** Nothing is stored until a code shows that an app has the key, so a set-up can be left at any time. */
export async function offerKey(userId: number): Promise<TwoStepKey> {
  return newKey(config().forumName, (await loadForSetUp(userId)).username);
}

export async function turnOnTwoStep(
  session: OwnSession,
  { currentPassword, key, code, keepTokens = false }: TurnOnTwoStepInput,
): Promise<RecoveryCodes> {
  const { userId } = session;
  await requireCurrentPassword(await loadForSetUp(userId), currentPassword, session.address);
  const totpStep = stepOf(key, plainCode(code));
  if (totpStep === null)
    throw badRequest('That code is wrong. Check the key, and the clock of your device.', 'code');

  const { recoveryCodes, recoveryDigests } = newRecoveryCodes();
  await whileSignedIn(session, async (tx) => {
    await store(tx, userId, { totpKey: key, totpStep, recoveryDigests });
    await endSessions(tx, userId, session.key);
    if (!keepTokens) await TokenModel.deleteMany({ userId });
    await forgetWrongCodes(userId);
  });
  return { recoveryCodes };
}

async function storeWithProof(
  session: OwnSession,
  { currentPassword, code }: TwoStepProof,
  fields: Partial<UserRecord>,
): Promise<void> {
  const user = await loadUser(session.userId);
  if (!user.totpKey) throw conflict('Two-step sign-in is off');
  await requireCurrentPassword(user, currentPassword, session.address);
  const spendCode = await checkSecondStep(user, code);
  await whileSignedIn(session, async (tx) => {
    await spendCode(tx);
    await store(tx, user._id, fields);
  });
}

export async function renewRecoveryCodes(
  session: OwnSession,
  proof: TwoStepProof,
): Promise<RecoveryCodes> {
  const { recoveryCodes, recoveryDigests } = newRecoveryCodes();
  await storeWithProof(session, proof, { recoveryDigests });
  return { recoveryCodes };
}

export function turnOffTwoStep(session: OwnSession, proof: TwoStepProof): Promise<void> {
  return storeWithProof(session, proof, NO_TWO_STEP);
}

/** For the command line. The lost device may be signed in, so all sessions end. */
export function resetTwoStep(userId: number): Promise<void> {
  return transaction([userKey(userId)], async (tx) => {
    const { username, totpKey } = await loadUser(userId);
    if (!totpKey) throw conflict(`${username} does not use two-step sign-in`);
    await store(tx, userId, NO_TWO_STEP);
    await endSessions(tx, userId);
    await logAdminAction(tx, null, { action: 'member.reset-two-step', userId });
  });
}
