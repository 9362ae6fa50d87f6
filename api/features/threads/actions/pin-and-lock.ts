import type { Post } from '@common/schemas/posts';
import { reservePost } from '@api/access/posts';
import { requireAbilityOn } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { threadKey } from '@api/db/keys';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { getPost } from '../queries/get-post';
import { announcePost, savePost } from './save-post';

const FIELDS = { pin: 'isPinned', lock: 'isLocked' } as const;

export async function setPostMark(
  viewer: Viewer,
  id: number,
  mark: keyof typeof FIELDS,
  isOn: boolean,
): Promise<Post> {
  await transaction([threadKey(id)], async (tx) => {
    const before = await reservePost(viewer.sight, id);
    await requireAbilityOn(viewer, `post.${mark}`, before);
    if (before[FIELDS[mark]] === isOn) return;
    await announcePost(tx, await savePost(tx, before, { [FIELDS[mark]]: isOn }));
    const action = isOn ? (`post.${mark}` as const) : (`post.un${mark}` as const);
    await logAdminAction(tx, viewer, { action, post: before, subject: before.title });
  });
  return getPost(viewer, id);
}
