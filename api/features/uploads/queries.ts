import type { Actor } from '@common/abilities';
import { findComments } from '@api/access/comments';
import { isShown } from '@api/access/held';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Reader } from '@api/access/viewer';
import { UploadModel, type Holder, type UploadRecord } from '@api/db/models/upload';
import { notFound } from '@api/system/http-errors';
import { isInReadableRevision } from './earlier-images';
import { isHidden } from './holding';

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

async function isHolderShown(reader: Reader, { kind, id, postId }: Holder): Promise<boolean> {
  if (postId === null) return true;
  const fields = 'authorId isHidden deletedAt';
  const [post] = await findPosts(reader.sight, { _id: postId }, { fields, evenIfHidden: true });
  const [holder] =
    kind === 'reply' ? await findComments(FULL_SIGHT, { _id: id }, { fields }) : [post];
  return [post, holder].every((writing) => writing && isShown(writing, { heldFor: reader }));
}
