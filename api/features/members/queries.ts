import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import type { ProfileDetails, UserQuery } from '@common/schemas/users';
import type { Mention } from '@api/content/mentions';
import { ACTIVE, UserModel, type UserRecord } from '@api/db/models/user';
import { escapePattern } from '@api/db/patterns';
import { offsetPage, type Page } from '@api/http/paging';
import { notFound } from '@api/system/http-errors';
import { presentProfile } from './presenter';

/** With `evenIfDeleted`, a deleted account is found as its placeholder. */
export async function loadUser(id: number, { evenIfDeleted = false } = {}): Promise<UserRecord> {
  const user = await UserModel.findById(id).lean();
  if (!user || (user.isDeleted && !evenIfDeleted)) throw notFound('Member');
  return user;
}

/** By username or e-mail address; only the second can have an `@`. */
export function findUserByName(name: string): Promise<UserRecord | null> {
  const key = foldName(name.trim());
  const filter = key.includes('@') ? { emailKey: key } : { usernameKey: key };
  return UserModel.findOne({ ...filter, isDeleted: false }).lean();
}

/** The ids of the members whom these mentions mean. */
export async function findMentioned(mentions: Mention[]): Promise<number[]> {
  if (mentions.length === 0) return [];
  const named = { usernameKey: { $in: mentions.flat() } };
  const members = await UserModel.find(named, 'usernameKey').lean();
  const idsByName = new Map(members.map(({ usernameKey, _id }) => [usernameKey, _id]));
  return mentions.flatMap((names) =>
    names.flatMap((name) => idsByName.get(name) ?? []).slice(0, 1),
  );
}

/** A deleted member has an empty profile, because their posts still link to it. */
export async function findProfile(id: number): Promise<ProfileDetails> {
  return presentProfile(await loadUser(id, { evenIfDeleted: true }));
}

/** Members whose username begins with the text. */
export async function listProfiles({
  search = '',
  limit = LIMITS.pageSize,
  offset = 0,
}: UserQuery): Promise<Page<ProfileDetails>> {
  // Cut again, because folding can make one character eighteen, and a pattern's length is limited.
  const start = foldName(search.trim().replace(/^@/, '')).slice(0, LIMITS.searchLength);
  const filter = { ...ACTIVE, usernameKey: { $regex: `^${escapePattern(start)}` } };
  const users = await UserModel.find(filter)
    .sort({ usernameKey: 1 })
    .skip(offset)
    .limit(limit)
    .lean();
  const isWholeList = offset === 0 && users.length < limit;
  const total = isWholeList ? users.length : await UserModel.countDocuments(filter);
  return offsetPage(users.map(presentProfile), total, offset);
}
