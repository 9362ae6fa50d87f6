import type { Actor } from '@common/abilities';
import type { Reader } from '@api/access/viewer';
import { UploadModel, type UploadRecord } from '@api/db/models/upload';
import { notFound } from '@api/system/http-errors';
import { isInReadableRevision } from './earlier-images';
import { isHidden, isHolderShown } from './holding';

/** A file can be read for as long as something that holds it can: it hides and returns with it. */
export async function findReadableUpload(
  reader: Reader,
  viewer: Actor | null,
  id: string,
): Promise<UploadRecord> {
  const upload = await UploadModel.findOne({ _id: id, isErased: false }).lean();
  if (upload && (await isReadable(reader, viewer, upload))) return upload;
  throw notFound('File');
}

async function isReadable(
  reader: Reader,
  viewer: Actor | null,
  upload: UploadRecord,
): Promise<boolean> {
  const { holders, uploaderId, sharedUntil } = upload;
  if (holders.length === 0) {
    const isOpen = uploaderId === reader.id || (sharedUntil !== null && sharedUntil > new Date());
    return isOpen && !(await isHidden(reader.sight, upload));
  }
  for (const holder of holders) {
    if (holder.isEarlier && !(await isInReadableRevision(viewer, holder, upload._id))) continue;
    if (await isHolderShown(reader, holder)) return true;
  }
  return false;
}
