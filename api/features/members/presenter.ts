import type { ProfileDetails, User } from '@common/schemas/users';
import { findPosts } from '@api/access/posts';
import { sees } from '@api/access/sight';
import { needsTwoStep } from '@api/access/two-step';
import { toSignedIn, toViewer, type Mutes } from '@api/access/viewer';
import type { UserRecord } from '@api/db/models/user';
import { presentAuthor } from './authors';

export function presentProfile(user: UserRecord): ProfileDetails {
  const { location, experience, bio, expertise, isAdmin } = user;
  const createdAt = user.createdAt.toISOString();
  return { ...presentAuthor(user), location, experience, bio, expertise, isAdmin, createdAt };
}

async function mutesInSight(user: UserRecord): Promise<Mutes> {
  const { mutedSectionIds, mutedPostIds } = user;
  if (mutedSectionIds.length + mutedPostIds.length === 0) return { mutedSectionIds, mutedPostIds };
  const { sight } = await toViewer(await toSignedIn(user));
  const posts = await findPosts(sight, { _id: { $in: mutedPostIds } }, { fields: '_id' });
  return {
    mutedSectionIds: mutedSectionIds.filter((id) => sees(sight, id)),
    mutedPostIds: posts.map(({ _id }) => _id),
  };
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
    ...(await mutesInSight(user)),
    caughtUpAt: (user.caughtUpAt ?? user.createdAt).toISOString(),
  };
}
