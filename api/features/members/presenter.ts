import type { Profile, User } from '@common/schemas/users';
import type { UserRecord } from '@api/db/models/user';
import { presentAuthor } from './authors';

export function presentProfile(user: UserRecord): Profile {
  const { location, experience, bio, expertise, isAdmin } = user;
  const createdAt = user.createdAt.toISOString();
  return { ...presentAuthor(user), location, experience, bio, expertise, isAdmin, createdAt };
}

export function presentUser(user: UserRecord): User {
  const { email, isEmailVerified, mailTypes, usernameChangeCount } = user;
  const hasPassword = Boolean(user.passwordHash);
  return {
    ...presentProfile(user),
    email,
    isEmailVerified,
    hasPassword,
    mailTypes,
    usernameChangeCount,
  };
}
