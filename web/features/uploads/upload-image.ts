import type { Attachment } from '@common/schemas/content';
import { Refusal } from '@web/data/api-error';

export const IMAGE_TYPES = 'image/png,image/jpeg,image/gif,image/webp,image/avif';

/** Uploads one picture: a pasted screenshot, an avatar or an advertisement. */
export async function uploadImage(file: File): Promise<Attachment> {
  const { UploadQueue } = await import('./upload-queue');
  const uploaded: Attachment[] = [];
  const queue = new UploadQueue({ onUploaded: (attachment) => uploaded.push(attachment) });
  try {
    queue.add(file);
    await queue.finish();
  } finally {
    queue.destroy();
  }
  const [image] = uploaded;
  if (!image?.width) throw new Refusal(`${file.name} is not a PNG, JPEG, GIF, WebP or AVIF image`);
  return image;
}
