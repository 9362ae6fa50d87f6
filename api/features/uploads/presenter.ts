import type { Attachment } from '@common/schemas/content';
import type { UploadRecord } from '@api/db/models/upload';

export function presentAttachment(upload: UploadRecord): Attachment {
  const { _id, name, size, contentType, width, height } = upload;
  const url = `/objects/${_id}`;
  const thumbnailUrl = width === null ? null : `${url}/thumbnail`;
  return { url, name, size, contentType, thumbnailUrl, width, height };
}
