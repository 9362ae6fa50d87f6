import { useUser } from '@web/data/session';
import { Byline } from '@web/features/posts/byline';
import { AuthorMarks } from '@web/features/standing/author-marks';
import { lazyDialog } from '@web/ui/lazy-named';
import { RelativeTime } from '@web/ui/relative-time';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Edited } from './edited';
import { EditedSolutionNote } from './edited-solution-note';

const HistoryDialog = lazyDialog('HistoryDialog', () => import('./history-dialog'));

interface BylineWithHistoryProps {
  record: Edited;
  /** Stands at the far end. */
  children?: ReactNode;
}

/** A byline that also tells of edits. For a member, "edited" opens the history. */
export function BylineWithHistory({ record, children }: BylineWithHistoryProps): ReactElement {
  const user = useUser();
  const [isOpen, setIsOpen] = useState(false);
  const open = (): void => setIsOpen(true);

  const edited = record.editedAt && (
    <>
      {record.isEditedByStaff ? 'edited by staff ' : 'edited '}
      <RelativeTime date={record.editedAt} className="max-sm:sr-only" />
    </>
  );
  const button = edited && user && (
    <button
      type="button"
      aria-haspopup="dialog"
      className="relative -my-1 rounded py-1 text-start underline decoration-dotted underline-offset-2 hover:text-ink"
      onClick={open}
    >
      {edited}
    </button>
  );

  return (
    <>
      <Byline record={record} marks={<AuthorMarks record={record} />} note={button ?? edited}>
        {children}
      </Byline>
      {'postId' in record && record.isEditedSinceAccepted && (
        <EditedSolutionNote reply={record} onOpenHistory={open} />
      )}
      {isOpen && user && <HistoryDialog record={record} onClose={() => setIsOpen(false)} />}
    </>
  );
}
