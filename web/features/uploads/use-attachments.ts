import type { Attachment } from '@common/schemas/content';
import { useSite } from '@web/data/site';
import { plural } from '@web/ui/format';
import { toastSuccess } from '@web/ui/toast';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { QueuedFile, UploadQueue } from './upload-queue';

export interface AttachmentsOptions {
  max: number;
  /** The files that are uploaded. */
  value: Attachment[];
  onChange: (attachments: Attachment[]) => void;
  /** Upload each file when it is picked, rather than on request or when the form is sent. */
  autoStart?: boolean;
}

interface Attachments {
  queued: QueuedFile[];
  /** Why files of the last pick were refused. */
  refusals: string[];
  add: (files: File[]) => void;
  /** Does something with the queue, once it has loaded. */
  withQueue: (use: (queue: UploadQueue) => void) => void;
  upload: () => Promise<string[]>;
}

export function useAttachments(options: AttachmentsOptions): Attachments {
  const { uploadMaxBytes } = useSite();
  const [queued, setQueued] = useState<QueuedFile[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const loading = useRef<Promise<UploadQueue> | null>(null);
  // Uploads outlive the render that started them.
  const latest = useRef(options);
  useLayoutEffect(() => {
    latest.current = options;
  });

  function withQueue(use: (queue: UploadQueue) => void): void {
    loading.current?.then(use, () => {
      loading.current = null;
      setRefusals(['The uploader could not be loaded. Check the connection and try again']);
    });
  }
  useEffect(() => () => withQueue((queue) => queue.destroy()), []);

  function onUploaded(attachment: Attachment): void {
    const value = [...latest.current.value, attachment];
    latest.current = { ...latest.current, value };
    latest.current.onChange(value);
    toastSuccess('File uploaded successfully');
  }

  function add(files: File[]): void {
    loading.current ??= import('./upload-queue').then(
      ({ UploadQueue }) =>
        new UploadQueue({ maxBytes: uploadMaxBytes, onChange: setQueued, onUploaded }),
    );
    withQueue((queue) => {
      const reasons = files.flatMap((file) => tryToAdd(queue, file, latest.current) ?? []);
      setRefusals([...new Set(reasons)]);
      if (latest.current.autoStart && reasons.length < files.length) queue.start();
    });
  }

  async function upload(): Promise<string[]> {
    await (await loading.current)?.finish();
    return latest.current.value.map((attachment) => attachment.url);
  }

  return { queued, refusals, add, withQueue, upload };
}

/** Gives the reason if the file is refused. Uppy knows only the files that are still queued. */
function tryToAdd(
  queue: UploadQueue,
  file: File,
  { max, value }: AttachmentsOptions,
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
