import { reportFailure } from '@web/features/errors/report-failure';
import { uploadImage } from '@web/features/uploads/upload-image';
import { toastError } from '@web/ui/toast';
import type { Block } from '../blocks/block';

type Rewrite = (change: (blocks: Block[]) => Block[]) => void;

function decode(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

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
      this.track(this.upload(file, src));
      return { type: 'image', data: { src } };
    });
  }

  /** Google Docs puts whole pictures into the text it copies, far past the length of a post. */
  adopt(src: string): void {
    const [, type, extension, base64] = /^data:(image\/(\w+));base64,(.*)$/.exec(src) ?? [];
    if (!extension || !base64) return;
    this.track(this.upload(new File([decode(base64)], `image.${extension}`, { type }), src));
  }

  async finished(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }

  private track(upload: Promise<void>): void {
    this.running.add(upload);
    void upload.finally(() => this.running.delete(upload));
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
