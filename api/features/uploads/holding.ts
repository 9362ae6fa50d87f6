import { DAY_MS } from '@common/durations';
import { findComments } from '@api/access/comments';
import { isShown } from '@api/access/held';
import { findPosts, isPostShownTo } from '@api/access/posts';
import { FULL_SIGHT, sees, type Sight } from '@api/access/sight';
import type { Reader, Viewer } from '@api/access/viewer';
import { UploadModel, type Holder, type UploadRecord } from '@api/db/models/upload';
import { badRequest, forbidden } from '@api/system/http-errors';

/** Long enough to undo an edit that took a file out. */
const RELEASED_MS = DAY_MS;

/** Whether all that holds a file, or last held it, is in threads out of sight. */
export async function isHidden(
  sight: Sight,
  { holders, formerHolders = [] }: UploadRecord,
): Promise<boolean> {
  const places = holders.length > 0 ? holders : formerHolders;
  if (sight.hiddenSectionIds.length === 0 || places.length === 0) return false;
  const postIds = places.map(({ postId }) => postId);
  if (postIds.includes(null)) return false;
  const posts = await findPosts(
    FULL_SIGHT,
    { _id: { $in: postIds } },
    { fields: 'sectionId', evenIfHidden: true },
  );
  return posts.length > 0 && posts.every(({ sectionId }) => !sees(sight, sectionId));
}

export async function isHolderShown(
  reader: Reader,
  { kind, id, postId }: Holder,
): Promise<boolean> {
  if (postId === null) return true;
  if (!(await isPostShownTo(reader, postId))) return false;
  if (kind !== 'reply') return true;
  const fields = 'authorId isHidden deletedAt';
  const [reply] = await findComments(FULL_SIGHT, { _id: id }, { fields });
  return reply !== undefined && isShown(reply, { heldFor: reader });
}

async function isInOthersHiddenWriting(viewer: Viewer, upload: UploadRecord): Promise<boolean> {
  if (upload.uploaderId === viewer.id) return false;
  for (const holder of upload.holders) if (await isHolderShown(viewer, holder)) return false;
  return upload.holders.length > 0;
}

/**
 * A file of a thread that is out of sight does not exist, even for the member who sent it. Nor,
 * for others, does one of writing that is held or deleted.
 */
export async function findUploads(viewer: Viewer, ids: string[]): Promise<UploadRecord[]> {
  if (ids.length === 0) return [];
  const found: UploadRecord[] = [];
  for (const upload of await UploadModel.find({ _id: { $in: ids }, isErased: false }).lean()) {
    if (await isHidden(viewer.sight, upload)) continue;
    if (!(await isInOthersHiddenWriting(viewer, upload))) found.push(upload);
  }
  return found;
}

/** A member may use their own files, and keep or bring back those that were there before. */
export function mayUse(viewer: Viewer, holder: Holder, upload: UploadRecord): boolean {
  return (
    upload.uploaderId === viewer.id ||
    upload.holders.some(({ kind, id }) => kind === holder.kind && id === holder.id)
  );
}

export function requireUsable(
  viewer: Viewer,
  holder: Holder,
  upload: UploadRecord | undefined,
  field: string,
): UploadRecord {
  if (!upload)
    throw badRequest('A file was not uploaded here, or has expired. Upload it again.', field);
  if (!mayUse(viewer, holder, upload)) throw forbidden('This upload belongs to another member');
  return upload;
}

/** Matches the holder itself, and not its earlier versions. */
function itself({ kind, id }: Holder): object {
  return { kind, id, isEarlier: { $ne: true } };
}

/** Writing each record makes the transaction conflict with a sweep that is erasing it. */
export async function hold(holder: Holder, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await UploadModel.updateMany(
    { _id: { $in: ids }, holders: { $not: { $elemMatch: itself(holder) } } },
    { $push: { holders: holder }, sweepAt: null, sharedUntil: null },
  );
}

/** Lets go of all the holder's files but `keptIds`. */
export async function release(holder: Holder, keptIds: string[]): Promise<void> {
  await UploadModel.updateMany(
    { _id: { $nin: keptIds }, holders: { $elemMatch: itself(holder) } },
    {
      $pull: { holders: itself(holder) },
      $addToSet: { formerHolders: holder },
      sweepAt: new Date(Date.now() + RELEASED_MS),
    },
  );
}
