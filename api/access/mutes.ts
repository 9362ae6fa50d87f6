import type { NotificationType } from '@common/schemas/notifications';
import type { PostPlace } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import type { Mutes } from './viewer';

/** A mention, a solution and what staff say still get through. */
const SILENCED: NotificationType[] = ['comment_reply', 'new_post', 'post_like', 'comment_like'];

type IsMuted = (member: Mutes, type: NotificationType, post: PostPlace) => boolean;

/** A muted section silences its new threads alone, so a thread that is watched there still rings. */
export async function loadMuteTest(members: Mutes[]): Promise<IsMuted> {
  const parentId = { $in: members.flatMap(({ mutedSectionIds }) => mutedSectionIds) };
  const subsections =
    parentId.$in.length > 0 ? await SectionModel.find({ parentId }, 'parentId').lean() : [];
  return ({ mutedPostIds, mutedSectionIds }, type, { _id, sectionId }) => {
    if (mutedPostIds.includes(_id)) return SILENCED.includes(type);
    const parent = subsections.find((section) => section._id === sectionId)?.parentId;
    return type === 'new_post' && mutedSectionIds.some((id) => id === sectionId || id === parent);
  };
}
