import { reportFailure } from '@web/features/errors/report-failure';
import { uploadImage } from '@web/features/uploads/upload-image';
import { toastError } from '@web/ui/toast';
import type { Block } from '../blocks/block';

type Rewrite = (change: (blocks: Block[]) => Block[]) => void;

/** Uploads pictures that are already shown in place, each under a temporary address. */
export class ImageUploads {
  private readonly running = new Set<Promise<void>>();

  constructor(private readonly rewrite: Rewrite) {}

  /** Starts the uploads and returns the blocks that stand for them. */
  start(files: File[]): Block[] {
    const images = files.filter((file) => file.type.startsWith('image/'));
    if (images.length < files.length) {
      toastError('Only images can go in the text. Add other files as attachments.');
    }
    return images.map((file) => {
      const src = URL.createObjectURL(file);
      const upload = this.upload(file, src).finally(() => this.running.delete(upload));
      this.running.add(upload);
      return { type: 'image', data: { src } };
    });
  }

  async finished(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }

  private async upload(file: File, temporary: string): Promise<void> {
    let src: string | null = null;
    try {
      src = (await uploadImage(file)).url;
    } catch (error) {
      reportFailure(error, 'Upload failed');
    }
    this.rewrite((blocks) =>
      blocks.flatMap((block): Block[] => {
        if (block.type !== 'image' || block.data.src !== temporary) return [block];
        return src === null ? [] : [{ type: 'image', data: { ...block.data, src } }];
      }),
    );
    URL.revokeObjectURL(temporary);
  }
}
