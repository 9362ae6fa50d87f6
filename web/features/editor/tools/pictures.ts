import type { Node } from 'prosemirror-model';
import { hasStatus, messageOf, Refusal } from '@web/data/api-error';
import { uploadImage } from '@web/features/uploads/upload-image';

interface Upload {
  file: File;
  running?: Promise<void>;
  address?: string;
  failure?: unknown;
}

type PictureStatus = { is: 'stored' | 'uploading' } | { is: 'failed'; reason: string };

/**
 * Uploads pictures that are already shown in the text. Each keeps its temporary address there, so
 * that undo has nothing to rewrite, and gets its real one when the HTML is written.
 */
export class Pictures {
  private readonly uploads = new Map<string, Upload>();

  constructor(
    private readonly onChange: () => void,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => {
      for (const src of this.uploads.keys()) URL.revokeObjectURL(src);
    });
  }

  /** Starts the upload, and returns the temporary address. */
  add(file: File): string {
    const src = URL.createObjectURL(file);
    const upload = { file };
    this.uploads.set(src, upload);
    this.start(upload);
    return src;
  }

  addressOf = (src: string): string | undefined => {
    const upload = this.uploads.get(src);
    return upload ? upload.address : src;
  };

  statusOf(src: string): PictureStatus {
    const upload = this.uploads.get(src);
    if (!upload || upload.address) return { is: 'stored' };
    if (upload.running) return { is: 'uploading' };
    return { is: 'failed', reason: messageOf(upload.failure, 'The upload failed') };
  }

  retry(src: string): void {
    const upload = this.uploads.get(src);
    if (!upload || upload.address || upload.running) return;
    this.start(upload);
    this.onChange();
  }

  /** The temporary addresses in this text that have no real one yet. */
  waitingIn(doc: Node): string[] {
    const waiting: string[] = [];
    if ([...this.uploads.values()].every(({ address }) => address)) return waiting;
    doc.descendants(({ attrs: { src } }) => {
      if (typeof src === 'string' && !this.addressOf(src)) waiting.push(src);
    });
    return waiting;
  }

  async settled(doc: Node): Promise<void> {
    for (const src of this.waitingIn(doc)) await this.uploads.get(src)?.running;
  }

  /** Tries the failed ones again, and rejects unless every picture in this text is then stored. */
  async finish(doc: Node): Promise<void> {
    for (const src of this.waitingIn(doc)) this.retry(src);
    await this.settled(doc);
    const [failed] = this.waitingIn(doc).map((src) => this.uploads.get(src));
    if (!failed) return;
    if (hasStatus(failed.failure, 401)) throw failed.failure;
    throw new Refusal(
      `${failed.file.name} is not uploaded. Retry it or remove it, then send again.`,
      'Nothing was sent',
    );
  }

  private start(upload: Upload): void {
    upload.running = uploadImage(upload.file, this.signal)
      .then(
        ({ url }) => void (upload.address = url),
        (failure: unknown) => void (upload.failure = failure),
      )
      .finally(() => {
        upload.running = undefined;
        if (!this.signal.aborted) this.onChange();
      });
  }
}
