import { formatSize } from '@common/format-size';
import type { Attachment } from '@common/schemas/content';
import { Button } from '@web/ui/button';
import { lazyDialog } from '@web/ui/lazy-named';
import { clsx } from 'clsx';
import { Download } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';

const L5xViewer = lazyDialog('L5xViewer', () => import('@web/features/l5x/l5x-viewer'));

/** An attached file that is no image: it downloads, and a Studio 5000 export also opens. */
export function FileLink({ file, compact }: { file: Attachment; compact: boolean }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <li
      onClick={(event) => event.stopPropagation()}
      className="relative flex max-w-full items-center rounded-md border bg-surface"
    >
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
      {!compact && /\.l5x$/i.test(file.name) && (
        <Button
          size="sm"
          variant="ghost"
          className="mr-1 text-accent!"
          aria-label={`Open ${file.name}`}
          onClick={() => setIsOpen(true)}
        >
          Open
        </Button>
      )}
      <Suspense>{isOpen && <L5xViewer file={file} onClose={() => setIsOpen(false)} />}</Suspense>
    </li>
  );
}
