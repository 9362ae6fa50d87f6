import { formatSize } from '@common/format-size';
import type { Attachment } from '@common/schemas/content';
import { IconButton } from '@web/ui/button';
import { Check, File as FileIcon, RotateCw, X } from 'lucide-react';
import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import type { QueuedFile } from './upload-queue';

const PREVIEW = 'size-10 shrink-0 rounded border bg-sunken object-cover';

export function UploadedRow(props: { attachment: Attachment; onRemove: () => void }): ReactElement {
  const { name, size, thumbnailUrl } = props.attachment;
  return (
    <Row
      name={name}
      preview={thumbnailUrl ? <img src={thumbnailUrl} alt="" className={PREVIEW} /> : <NoPreview />}
      status={
        <span className="flex items-center gap-1">
          {formatSize(size)} · <Check aria-hidden className="size-3.5 text-success" /> Uploaded
        </span>
      }
    >
      <IconButton icon={X} size="sm" label={`Remove ${name}`} onClick={props.onRemove} />
    </Row>
  );
}

interface QueuedRowProps {
  queued: QueuedFile;
  onRetry: () => void;
  onRemove: () => void;
}

export function QueuedRow({ queued, onRetry, onRemove }: QueuedRowProps): ReactElement {
  const { file, state } = queued;
  const verb = state === 'uploading' || state === 'checking' ? 'Cancel' : 'Remove';
  return (
    <Row name={file.name} preview={<LocalPreview file={file} />} status={<Status {...queued} />}>
      {state === 'failed' && (
        <IconButton icon={RotateCw} size="sm" label={`Retry ${file.name}`} onClick={onRetry} />
      )}
      <IconButton icon={X} size="sm" label={`${verb} ${file.name}`} onClick={onRemove} />
    </Row>
  );
}

function Status({ file, state, percent, error }: QueuedFile): ReactNode {
  if (state === 'waiting') return `${formatSize(file.size)} · Waiting`;
  if (state === 'failed') {
    return (
      <span role="alert" className="wrap-anywhere text-danger">
        {error}
      </span>
    );
  }
  return (
    <span className="flex items-center gap-2 tabular-nums">
      <span
        role="progressbar"
        aria-label={`Uploading ${file.name}`}
        aria-valuenow={percent}
        className="h-1.5 max-w-48 flex-1 overflow-hidden rounded-full bg-line"
      >
        <span
          className="block h-full bg-accent transition-[width]"
          style={{ width: `${percent}%` }}
        />
      </span>
      {state === 'checking' ? 'Checking...' : `${percent}%`}
    </span>
  );
}

interface RowProps {
  name: string;
  preview: ReactNode;
  status: ReactNode;
  children: ReactNode;
}

function Row({ name, preview, status, children }: RowProps): ReactElement {
  return (
    <li className="flex items-center gap-3 rounded-md border bg-surface p-1.5">
      {preview}
      <div className="min-w-0 flex-1">
        <p title={name} className="truncate text-sm font-medium">
          {name}
        </p>
        <p className="text-xs text-muted">{status}</p>
      </div>
      <div className="flex">{children}</div>
    </li>
  );
}

function LocalPreview({ file }: { file: File }): ReactElement {
  const [isBroken, setIsBroken] = useState(false);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  if (isBroken || !file.type.startsWith('image/')) return <NoPreview />;
  return <img ref={show} alt="" className={PREVIEW} onError={() => setIsBroken(true)} />;
}

function NoPreview(): ReactElement {
  return (
    <span className={`${PREVIEW} flex items-center justify-center text-muted`}>
      <FileIcon aria-hidden className="size-4.5" />
    </span>
  );
}
