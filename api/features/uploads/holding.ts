import type { Viewer } from '@api/access/viewer';
import { UploadModel, type Holder, type UploadRecord } from '@api/db/models/upload';
import { badRequest, forbidden } from '@api/system/http-errors';

/** Long enough to undo an edit that took a file out. */
const RELEASED_MS = 24 * 60 * 60 * 1000;

export function findUploads(ids: string[]): Promise<UploadRecord[]> {
  if (ids.length === 0) return Promise.resolve([]);
  return UploadModel.find({ _id: { $in: ids }, isErased: false }).lean();
}

/** A member may use their own files, and keep those that were there before their edit. */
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

/** Writing each record makes the transaction conflict with a sweep that is erasing it. */
export async function hold(holder: Holder, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const { kind, id } = holder;
  await UploadModel.updateMany(
    { _id: { $in: ids }, holders: { $not: { $elemMatch: { kind, id } } } },
    { $push: { holders: holder }, sweepAt: null, sharedUntil: null },
  );
}

/** Lets go of all the holder's files but `keptIds`. */
export async function release(holder: Holder, keptIds: string[]): Promise<void> {
  const { kind, id } = holder;
  await UploadModel.updateMany(
    { _id: { $nin: keptIds }, holders: { $elemMatch: { kind, id } } },
    {
      $pull: { holders: { kind, id } },
      $addToSet: { formerHolders: holder },
      sweepAt: new Date(Date.now() + RELEASED_MS),
    },
  );
}
