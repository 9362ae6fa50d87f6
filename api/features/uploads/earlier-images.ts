import { can, type Actor } from '@common/abilities';
import { RevisionModel } from '@api/db/models/revision';
import { UploadModel, type Holder } from '@api/db/models/upload';
import type { Place } from '@api/db/models/writing';
import { holderOf, pastedIds } from './claims';

// The earlier versions of one text hold their images together, as one holder.

/** Keeps the images of a text that an edit has just replaced. Returns their ids. */
export async function keepEarlierImages(place: Place, content: string): Promise<string[]> {
  const pasted = pastedIds(content);
  if (pasted.length === 0) return [];
  const holder = holderOf(place);
  const { kind, id } = holder;
  // An image quoted from someone else stays theirs.
  const ids = await UploadModel.distinct('_id', {
    _id: { $in: pasted },
    $or: [
      { holders: { $elemMatch: { kind, id } } },
      { formerHolders: { $elemMatch: { kind, id } } },
    ],
  });
  await UploadModel.updateMany(
    { _id: { $in: ids }, holders: { $not: { $elemMatch: { kind, id, isEarlier: true } } } },
    { $push: { holders: { ...holder, isEarlier: true } } },
  );
  return ids;
}

/** After a version is emptied: lets go of those of its images that no other version shows. */
export async function releaseEarlierImages(place: Place, ids: string[]): Promise<void> {
  const shown = await RevisionModel.distinct('imageKeys', { ...place, imageKeys: { $in: ids } });
  const { kind, id } = holderOf(place);
  await UploadModel.updateMany(
    { _id: { $in: ids, $nin: shown } },
    { $pull: { holders: { kind, id, isEarlier: true } }, sweepAt: new Date() },
  );
}

/** Whether one of the holder's versions that this viewer may read shows the image. */
export async function isInReadableRevision(
  viewer: Actor | null,
  { kind, id, postId }: Holder,
  uploadId: string,
): Promise<boolean> {
  if (!viewer || postId === null) return false;
  const found = await RevisionModel.exists({
    imageKeys: uploadId,
    postId,
    commentId: kind === 'reply' ? id : null,
    ...(!can(viewer, 'revision.readHidden') && { isHidden: false }),
  });
  return found !== null;
}
