import { foldName } from '@common/names';
import type { ManagedMember, MemberQuery } from '@common/schemas/moderation';
import { PurgeModel } from '@api/db/models/admin-action';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { escapePattern } from '@api/db/patterns';
import type { Page } from '@api/http/paging';
import { presentAuthor } from '../../users/authors';
import { loadUser } from '../../users/queries';
import { findPage } from './paged';

async function describeMember(user: UserRecord): Promise<ManagedMember> {
  const written = { authorId: user._id, isDeleted: false };
  const [postCount, replyCount, purge] = await Promise.all([
    PostModel.countDocuments(written),
    CommentModel.countDocuments(written),
    user.isBanned && PurgeModel.exists({ _id: user._id }),
  ]);
  return {
    ...presentAuthor(user),
    email: user.email,
    isAdmin: user.isAdmin,
    isBanned: user.isBanned,
    isPurging: Boolean(purge),
    isImported: user.importKey !== null,
    postCount,
    replyCount,
    createdAt: user.createdAt.toISOString(),
  };
}

export async function getMember(id: number): Promise<ManagedMember> {
  return describeMember(await loadUser(id));
}

export async function listMembers({
  search = '',
  only,
  ...query
}: MemberQuery): Promise<Page<ManagedMember>> {
  const part = { $regex: escapePattern(foldName(search.trim().replace(/^@/, ''))) };
  const filter = {
    isDeleted: false,
    ...(only === 'admins' && { isAdmin: true }),
    ...(only === 'banned' && { isBanned: true }),
    ...(part.$regex && { $or: [{ usernameKey: part }, { emailKey: part }] }),
  };
  const page = await findPage(UserModel, filter, { _id: -1 }, query);
  return { ...page, items: await Promise.all(page.items.map(describeMember)) };
}
