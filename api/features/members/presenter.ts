import type { Profile, User } from '@common/schemas/users';
import type { UserRecord } from '@api/db/models/user';
import { needsTwoStep } from '@api/features/settings/staff-two-step';
import { presentAuthor } from './authors';

export function presentProfile(user: UserRecord): Profile {
  const { location, experience, bio, expertise, isAdmin } = user;
  const createdAt = user.createdAt.toISOString();
  return { ...presentAuthor(user), location, experience, bio, expertise, isAdmin, createdAt };
}

export async function presentUser(user: UserRecord): Promise<User> {
  const { email, isEmailVerified, mailTypes, digest, usernameChangeCount } = user;
  const hasPassword = Boolean(user.passwordHash);
  return {
    ...presentProfile(user),
    email,
    isEmailVerified,
    hasPassword,
    hasTwoStep: Boolean(user.totpKey),
    recoveryCodesLeft: user.recoveryDigests.length,
    needsTwoStep: await needsTwoStep(user),
    mailTypes,
    digest,
    usernameChangeCount,
  };
}
