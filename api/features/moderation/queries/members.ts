import { can } from '@common/abilities';
import { foldName } from '@common/names';
import type { ManagedMember, MemberQuery } from '@common/schemas/moderation';
import { countWritings } from '@api/access/records';
import { requireAbility } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { PurgeModel } from '@api/db/models/admin-action';
import { isNewcomer, UserModel, type UserRecord } from '@api/db/models/user';
import { escapePattern } from '@api/db/patterns';
import { presentAuthor } from '@api/features/members/authors';
import { banOf } from '@api/features/members/bans';
import { loadUser } from '@api/features/members/queries';
import type { Page } from '@api/http/paging';
import { findPage } from './paged';

/** Loads what the list shows beside these members, and returns the function that presents one. */
async function memberPresenter(
  viewer: Viewer,
  ids: number[],
): Promise<(user: UserRecord) => ManagedMember> {
  const written = { authorId: { $in: ids } };
  const [posts, replies, purging] = await Promise.all([
    countWritings(viewer.sight, 'posts', written, '$authorId'),
    countWritings(viewer.sight, 'comments', written, '$authorId'),
    PurgeModel.distinct('_id', { _id: { $in: ids } }),
  ]);
  const mayManage = can(viewer, 'member.manage');
  return (user) => ({
    ...presentAuthor(user),
    email: mayManage ? user.email : null,
    groupIds: mayManage ? user.groupIds : [],
    hasTwoStep: mayManage ? Boolean(user.totpKey) : null,
    isAdmin: user.isAdmin,
    isNewcomer: isNewcomer(user),
    isBanned: banOf(user) !== null,
    ban: banOf(user),
    isPurging: purging.includes(user._id),
    isImported: user.importKey !== null,
    postCount: posts.get(user._id) ?? 0,
    replyCount: replies.get(user._id) ?? 0,
    createdAt: user.createdAt.toISOString(),
  });
}

export async function getMember(viewer: Viewer, id: number): Promise<ManagedMember> {
  const present = await memberPresenter(viewer, [id]);
  return present(await loadUser(id, { evenIfDeleted: true }));
}

export async function listMembers(
  viewer: Viewer,
  { search = '', only, groupId, ...query }: MemberQuery,
): Promise<Page<ManagedMember>> {
  if (groupId) requireAbility(viewer, 'member.manage');
  const part = { $regex: escapePattern(foldName(search.trim().replace(/^@/, ''))) };
  const searched = can(viewer, 'member.manage') ? ['usernameKey', 'emailKey'] : ['usernameKey'];
  const filter = {
    // A deleted account is listed while it is banned, so that staff can free its address.
    ...(only === 'banned' ? { isBanned: true } : { isDeleted: false }),
    ...(only === 'admins' && { isAdmin: true }),
    ...(only === 'moderators' && { isModerator: true }),
    ...(groupId && { groupIds: groupId }),
    ...(part.$regex && { $or: searched.map((field) => ({ [field]: part })) }),
  };
  const page = await findPage(UserModel, filter, { _id: -1 }, query);
  const present = await memberPresenter(
    viewer,
    page.items.map(({ _id }) => _id),
  );
  return { ...page, items: page.items.map(present) };
}
