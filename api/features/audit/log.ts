import { MODERATION_ACTIONS, type AdminAction } from '@common/schemas/moderation';
import type { Viewer } from '@api/access/viewer';
import { nextId } from '@api/db/ids';
import { AdminActionModel } from '@api/db/models/admin-action';
import type { PostPlace } from '@api/db/models/post';
import type { Tx } from '@api/db/transaction';
import { announceList } from './lists';

interface Entry {
  action: AdminAction;
  /** The member whom it was done to. */
  userId?: number;
  post?: PostPlace;
  commentId?: number;
  /** A title or name. It must not outlive an erased post, so erasing passes none. */
  subject?: string;
  /** What an edit changed, a line each. */
  changes?: string[];
}

/** In the transaction that does it. `admin` is null for the command line. */
export async function logAdminAction(
  tx: Tx,
  admin: Pick<Viewer, 'id'> | null,
  { post, ...entry }: Entry,
): Promise<void> {
  const postId = post?._id;
  if (entry.action === 'post.erase') {
    await AdminActionModel.updateMany({ postId }, { subject: null });
  }
  await AdminActionModel.create({
    _id: await nextId(AdminActionModel),
    adminId: admin?.id ?? null,
    postId,
    ...entry,
  });
  const isModeration = MODERATION_ACTIONS.some((action) => action === entry.action);
  announceList(post ? tx.about(post) : tx, 'log', isModeration);
}

/** For a title that is erased from a post's history. */
export async function forgetLoggedTitle(post: PostPlace, title: string): Promise<void> {
  await AdminActionModel.updateMany({ postId: post._id, subject: title }, { subject: null });
}
