import { plural } from '@common/numbers';
import type { Attachment } from '@common/schemas/content';
import type { UploadQueue } from './upload-queue';

/** Gives the reason if the file is refused. Uppy knows only the files that are still queued. */
export function tryToAdd(
  queue: UploadQueue,
  file: File,
  { max, value }: { max: number; value: Attachment[] },
): string | null {
  if (value.length + queue.size >= max) return `You can only upload ${plural(max, 'file')}`;
  if (value.some(({ name, size }) => name === file.name && size === file.size)) {
    return `Cannot add the duplicate file '${file.name}', it already exists`;
  }
  try {
    queue.add(file);
    return null;
  } catch (error) {
    return error instanceof Error ? error.message : `Cannot add ${file.name}`;
  }
}
