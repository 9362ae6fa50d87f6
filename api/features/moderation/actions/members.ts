import type { StaffRole } from '@common/abilities';
import type { ManagedMember } from '@common/schemas/moderation';
import type { Viewer } from '@api/access/viewer';
import { userKey } from '@api/db/keys';
import { transaction } from '@api/db/transaction';
import { loadUser } from '@api/features/members/queries';
import { grantRole, revokeRole } from '@api/features/members/roles';
import { getMember } from '../queries/members';

export async function giveRole(
  admin: Viewer,
  userId: number,
  role: StaffRole,
): Promise<ManagedMember> {
  await transaction([userKey(userId)], (tx) => grantRole(tx, userId, role, admin));
  return getMember(admin, userId);
}

export function takeRole(admin: Viewer, userId: number, role: StaffRole): Promise<void> {
  return transaction([userKey(userId)], async (tx) =>
    revokeRole(tx, await loadUser(userId), role, admin),
  );
}
