import { formatSize } from '@common/format-size';
import type { Attachment } from '@common/schemas/content';
import { Button } from '@web/ui/button';
import { lazyDialog, lazyWithStandIn } from '@web/ui/lazy-named';
import { clsx } from 'clsx';
import { Download } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { useOpening } from './use-opening';
import { viewersOf } from './viewers';

const FileDialog = lazyDialog('FileDialog', () => import('./file-dialog'));
const TrendPicture = lazyWithStandIn(
  'TrendPicture',
  () => import('@web/features/trends/trend-picture'),
  () => null,
);

interface FileLinkProps {
  file: Attachment;
  compact?: boolean;
  hasPicture?: boolean;
}

/** An attached file that is no image. It downloads, and opens too if there is a viewer for it. */
export function FileLink({
  file,
  compact = false,
  hasPicture = false,
}: FileLinkProps): ReactElement {
  return (
    <li
      onClick={(event) => event.stopPropagation()}
      className={clsx(
        'relative max-w-full rounded-md border bg-surface',
        hasPicture && 'w-88',
        !compact && 'max-sm:w-full',
      )}
    >
      {!compact && viewersOf(file).length > 0 ? (
        <ViewableFile file={file} hasPicture={hasPicture} />
      ) : (
        <DownloadLink file={file} compact={compact} />
      )}
    </li>
  );
}

function DownloadLink({ file, compact }: FileLinkProps): ReactElement {
  return (
    <a
      href={file.url}
      download={file.name}
      title={`Download ${file.name}`}
      className={clsx(
        'group flex min-w-0 items-center gap-2 rounded-md',
        compact ? 'h-7 px-2 text-xs' : 'h-10 px-3 text-sm',
      )}
    >
      <Download aria-hidden className="size-4 shrink-0 text-muted" />
      <span className="truncate font-medium group-hover:underline">{file.name}</span>
      <span className="shrink-0 text-xs text-muted">{formatSize(file.size)}</span>
    </a>
  );
}

function ViewableFile({
  file,
  hasPicture,
}: {
  file: Attachment;
  hasPicture: boolean;
}): ReactElement {
  const { at, open, close } = useOpening(file.url);
  return (
    <>
      {hasPicture && (
        // A keyboard has the button below for this.
        <div onClick={open} className="h-32 cursor-pointer border-b p-2">
          <Suspense>
            <TrendPicture url={file.url} size={file.size} />
          </Suspense>
        </div>
      )}
      <div className="flex items-center justify-between">
        <DownloadLink file={file} />
        <Button
          size="sm"
          variant="ghost"
          className="mr-1 text-accent!"
          aria-label={`Open ${file.name}`}
          onClick={open}
        >
          Open
        </Button>
      </div>
      {at !== null && <FileDialog key={at} file={file} at={at} onClose={close} />}
    </>
  );
}
