import { config } from '@api/config/config';
import { roleOf, UserModel, type UserRecord } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { conflict } from '@api/system/http-errors';
import { forumSettings } from './queries';

/** Someone who signs in only through the provider has whatever second step it asks for. */
function passwordIsEnough({ passwordHash, totpKey }: UserRecord): boolean {
  return config().localAccounts && Boolean(passwordHash) && !totpKey;
}

/** Whether this member's role must wait until they have set up two-step sign-in. */
export async function needsTwoStep(user: UserRecord): Promise<boolean> {
  if (roleOf(user) === 'member' || !passwordIsEnough(user)) return false;
  return (await forumSettings(user)).staffNeedTwoStep;
}

/** In the transaction that changes the setting. Staff's open pages follow it at once. */
export async function applyStaffTwoStep(tx: Tx, adminId: number, isOn: boolean): Promise<void> {
  if (isOn && passwordIsEnough(await UserModel.findById(adminId).orFail().lean())) {
    throw conflict('Set up two-step sign-in for yourself before you require it of staff');
  }
  const staff = { isDeleted: false, $or: [{ isAdmin: true }, { isModerator: true }] };
  for (const id of await UserModel.distinct('_id', staff)) tx.touch(`access:${id}`);
}
