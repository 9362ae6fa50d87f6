import { foldName } from '@common/names';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { notFound } from '@api/http/errors';

/** An account that has not been deleted. */
export async function loadUser(id: number): Promise<UserRecord> {
  const user = await UserModel.findOne({ _id: id, isDeleted: false }).lean();
  if (!user) throw notFound('Member');
  return user;
}

/** By username or e-mail address; only the second can have an `@`. */
export function findUserByName(name: string): Promise<UserRecord | null> {
  const key = foldName(name.trim());
  const filter = key.includes('@') ? { emailKey: key } : { usernameKey: key };
  return UserModel.findOne({ ...filter, isDeleted: false }).lean();
}
