import { config } from '@api/config/config';
import { roleOf, type UserRecord } from '@api/db/models/user';
import { forumSettings } from './forum-settings';

/** Someone who signs in only through the provider has whatever second step it asks for. */
export function passwordIsEnough({ passwordHash, totpKey }: UserRecord): boolean {
  return config().localAccounts && Boolean(passwordHash) && !totpKey;
}

/** Whether this member's role must wait until they have set up two-step sign-in. */
export async function needsTwoStep(user: UserRecord): Promise<boolean> {
  if (roleOf(user) === 'member' || !passwordIsEnough(user)) return false;
  return (await forumSettings(user)).staffNeedTwoStep;
}
