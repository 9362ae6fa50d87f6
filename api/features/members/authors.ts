import type { Author } from '@common/schemas/author';
import { roleOf, UserModel, type UserRecord } from '@api/db/models/user';

const AUTHOR_FIELDS =
  'username firstName lastName profileImageUrl title selfAppointedTitle isAdmin isModerator';

export function presentAuthor(user: UserRecord): Author {
  const { _id, username, firstName, lastName, profileImageUrl, title, selfAppointedTitle } = user;
  return {
    id: _id,
    username,
    firstName,
    lastName,
    profileImageUrl,
    title,
    selfAppointedTitle,
    role: roleOf(user),
  };
}

export function findAuthors(ids: number[]): Promise<UserRecord[]> {
  return UserModel.find({ _id: { $in: ids } }, AUTHOR_FIELDS).lean();
}

export function authorAmong(users: Map<number, UserRecord | undefined>, id: number): Author {
  const user = users.get(id);
  if (!user) throw new Error(`Member ${id} is missing; run \`setpoint check\``);
  return presentAuthor(user);
}

/** Loads these members in one query, and returns the look-up. */
export async function loadAuthors(ids: number[]): Promise<(id: number) => Author> {
  const users = new Map((await findAuthors([...new Set(ids)])).map((user) => [user._id, user]));
  return (id) => authorAmong(users, id);
}
