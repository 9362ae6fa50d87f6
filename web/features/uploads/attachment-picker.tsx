import { formatSize } from '@common/format-size';
import { plural } from '@common/numbers';
import { useSite } from '@web/data/site';
import { Button } from '@web/ui/button';
import { clsx } from 'clsx';
import { Paperclip, Upload } from 'lucide-react';
import {
  useImperativeHandle,
  useRef,
  useState,
  type DragEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { FileButton } from './file-button';
import type { HeldFile } from './held-files';
import { QueuedRow, UploadedRow } from './picker-row';
import { useAttachments, type AttachmentsOptions } from './use-attachments';

const REFUSALS_SHOWN = 4;

export interface AttachmentPickerHandle {
  /** Uploads what is still waiting, or rejects with the first failure. */
  upload: () => Promise<void>;
  /** Drops the files that are not uploaded yet. */
  clear: () => void;
  /** Every file that would be sent, whether it is uploaded yet or not. */
  held: () => HeldFile[];
}

interface AttachmentPickerProps extends AttachmentsOptions {
  ref?: Ref<AttachmentPickerHandle>;
  /** Its form is being sent. */
  isLocked: boolean;
}

export function AttachmentPicker({
  ref,
  isLocked,
  ...options
}: AttachmentPickerProps): ReactElement {
  const { max, value, onChange } = options;
  const { queued, refusals, add, start, retry, remove, clear, upload, held } =
    useAttachments(options);
  const limit = formatSize(useSite().uploadMaxBytes);
  const [isDragging, setIsDragging] = useState(false);
  const pickButton = useRef<HTMLButtonElement>(null);
  const waiting = queued.filter((file) => file.state === 'waiting').length;
  useImperativeHandle(ref, () => ({ upload, clear, held }));

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    if (isLocked) return;
    setIsDragging(event.type === 'dragover');
    if (event.type === 'drop') add([...event.dataTransfer.files]);
  }

  /** For a button that goes away when pressed, so that the keyboard keeps its place. */
  const keepingFocus = (act: () => void) => () => {
    pickButton.current?.focus();
    act();
  };

  return (
    <fieldset
      aria-label="Attachments"
      disabled={isLocked}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
      className={clsx(
        'min-w-0 space-y-2 rounded-md border border-dashed p-2',
        isDragging && 'border-accent bg-accent-soft',
      )}
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <FileButton ref={pickButton} size="sm" icon={Paperclip} multiple={max > 1} onPick={add}>
          {max > 1 ? 'Attach Files' : 'Attach File'}
        </FileButton>
        <p className="flex-1 basis-32 text-xs text-muted">
          {max > 1
            ? `or drop up to ${max} here, ${limit} each`
            : `or drop one here, up to ${limit}`}
        </p>
        {waiting > 0 && (
          <Button size="sm" icon={Upload} onClick={keepingFocus(start)}>
            Upload {plural(waiting, 'file')}
          </Button>
        )}
      </div>
      {refusals.length > 0 && <Refusals reasons={refusals} />}
      {value.length + queued.length > 0 && (
        <ul className="space-y-1.5">
          {value.map((attachment) => (
            <UploadedRow
              key={attachment.url}
              attachment={attachment}
              onRemove={keepingFocus(() => onChange(value.filter((other) => other !== attachment)))}
            />
          ))}
          {queued.map((file) => (
            <QueuedRow
              key={file.id}
              queued={file}
              onRetry={keepingFocus(() => retry(file.id))}
              onRemove={keepingFocus(() => remove(file.id))}
            />
          ))}
        </ul>
      )}
    </fieldset>
  );
}

function Refusals({ reasons }: { reasons: string[] }): ReactElement {
  const hidden = reasons.length - REFUSALS_SHOWN;
  return (
    <div
      role="alert"
      className="rounded-md bg-danger-soft px-3 py-2 text-sm wrap-anywhere text-danger"
    >
      {reasons.slice(0, REFUSALS_SHOWN).map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {hidden > 0 && <p>{plural(hidden, 'more file')} could not be added</p>}
    </div>
  );
}
