import type { Author } from '@common/schemas/author';
import { UserModel, type UserRecord } from '@api/db/models/user';

const AUTHOR_FIELDS = 'username firstName lastName profileImageUrl title selfAppointedTitle';

export function presentAuthor(user: UserRecord): Author {
  const { _id, username, firstName, lastName, profileImageUrl, title, selfAppointedTitle } = user;
  return { id: _id, username, firstName, lastName, profileImageUrl, title, selfAppointedTitle };
}

/** Loads these members in one query, and returns the look-up. */
export async function loadAuthors(ids: number[]): Promise<(id: number) => Author> {
  const users = await UserModel.find({ _id: { $in: [...new Set(ids)] } }, AUTHOR_FIELDS).lean();
  const authors = new Map(users.map((user) => [user._id, presentAuthor(user)]));
  return (id) => {
    const author = authors.get(id);
    if (!author) throw new Error(`Member ${id} is missing; run \`setpoint check\``);
    return author;
  };
}
