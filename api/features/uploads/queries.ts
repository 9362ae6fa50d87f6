import type { Viewer } from '@api/access/viewer';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { UploadModel, type Holder, type UploadRecord } from '@api/db/models/upload';
import { notFound } from '@api/system/http-errors';

/** A file can be read for as long as something that holds it can: it hides and returns with it. */
export async function findReadableUpload(viewer: Viewer | null, id: string): Promise<UploadRecord> {
  const upload = await UploadModel.findOne({ _id: id, isErased: false }).lean();
  if (upload && (await isReadable(viewer, upload))) return upload;
  throw notFound('File');
}

async function isReadable(viewer: Viewer | null, upload: UploadRecord): Promise<boolean> {
  const { holders, uploaderId, sharedUntil } = upload;
  if (holders.length === 0) {
    return uploaderId === viewer?.id || (sharedUntil !== null && sharedUntil > new Date());
  }
  for (const holder of holders) if (await isShown(holder)) return true;
  return false;
}

async function isShown({ kind, id, postId }: Holder): Promise<boolean> {
  if (postId === null) return true;
  const [post, reply] = await Promise.all([
    PostModel.exists({ _id: postId, isDeleted: false }),
    kind !== 'reply' || CommentModel.exists({ _id: id, isDeleted: false }),
  ]);
  return Boolean(post && reply);
}
