import { passwordIsEnough } from '@api/access/two-step';
import { UserModel } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { dropStaffNotifications, findStaffIds } from '@api/features/members/staff-notifications';
import { conflict } from '@api/system/http-errors';

/** In the transaction that changes the setting. Staff's open pages follow it at once. */
export async function applyStaffTwoStep(tx: Tx, adminId: number, isOn: boolean): Promise<void> {
  const staffIds = await findStaffIds();
  for (const id of staffIds) tx.touch(`access:${id}`);
  if (!isOn) return;
  const staff = await UserModel.find({ _id: { $in: staffIds } }, 'passwordHash totpKey').lean();
  const stoppedIds = staff.filter(passwordIsEnough).map(({ _id }) => _id);
  if (stoppedIds.includes(adminId))
    throw conflict('Set up two-step sign-in for yourself before you require it of staff');
  await dropStaffNotifications(tx, stoppedIds);
}
