import type { Attachment } from '@common/schemas/content';
import { Refusal } from '@web/data/api-error';
import { loadUploader } from './load-uploader';

export const IMAGE_TYPES = 'image/png,image/jpeg,image/gif,image/webp,image/avif';

/**
 * Uploads one picture: a pasted screenshot, an avatar or an advertisement. Aborting the signal
 * cancels the upload, which then rejects with the signal's reason.
 */
export async function uploadImage(file: File, signal?: AbortSignal): Promise<Attachment> {
  const { UploadQueue } = await loadUploader();
  signal?.throwIfAborted();
  const uploaded: Attachment[] = [];
  const queue = new UploadQueue({ onUploaded: (attachment) => uploaded.push(attachment) });
  const cancel = (): void => queue.clear();
  signal?.addEventListener('abort', cancel);
  try {
    queue.add(file);
    await queue.finish();
  } finally {
    signal?.removeEventListener('abort', cancel);
    queue.destroy();
  }
  signal?.throwIfAborted();
  const [image] = uploaded;
  if (!image?.width) throw new Refusal(`${file.name} is not a PNG, JPEG, GIF, WebP or AVIF image`);
  return image;
}
