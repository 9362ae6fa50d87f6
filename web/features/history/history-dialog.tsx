import { postRoom } from '@common/live/events';
import { loadRevisions } from '@web/data/api/revisions';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { Button } from '@web/ui/button';
import { Dialog } from '@web/ui/dialog';
import { Loading } from '@web/ui/spinner';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { refOf, type Edited } from './edited';
import { Version } from './version';

const PAGE_SIZE = 5;

interface HistoryDialogProps {
  /** The page keeps it current. */
  record: Edited;
  onClose: () => void;
}

/** Changes with each edit and acceptance, but not with a like. */
function historyStateOf(record: Edited): string {
  const acceptance = 'postId' in record ? [record.isAccepted, record.isEditedSinceAccepted] : [];
  return [record.editedAt, ...acceptance].join();
}

export function HistoryDialog({ record, onClose }: HistoryDialogProps): ReactElement {
  const { kind, id } = refOf(record);
  const [offset, setOffset] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  // One more than is shown, to compare the last with.
  const read = useCallback(
    () => loadRevisions({ kind, id }, { sortBy: 'newest', offset, limit: PAGE_SIZE + 1 }),
    [kind, id, offset],
  );
  const { data, error, reload } = useLiveRead(read, {
    // Not always the page's own room: a duplicate shows the solution of another thread.
    room: postRoom('postId' in record ? record.postId : id),
    rereadOn: ['access:changed'],
  });

  useLiveEvent('revisions:changed', ({ commentId }) => {
    if (commentId === (kind === 'post' ? null : id)) reload();
  });
  const state = historyStateOf(record);
  const readState = useRef(state);
  useEffect(() => {
    if (readState.current !== state) reload();
    readState.current = state;
  }, [state, reload]);

  /** Takes the focus too, since the button that was pressed may go away. */
  function showFrom(first: number): void {
    if (first === offset) reload();
    setOffset(first);
    requestAnimationFrame(() => list.current?.focus({ preventScroll: true }));
  }

  return (
    <Dialog title="Edit History" size="lg" onClose={onClose}>
      <div ref={list} tabIndex={-1} className="space-y-4 outline-none">
        {error !== undefined && (
          <LoadFailure title="Failed to load the history" error={error} onRetry={reload} />
        )}
        {!data && error === undefined && <Loading label="Loading history..." />}
        {data?.total === 1 && !data.items[0]?.followsUnkeptEdits && (
          <p className="text-sm text-muted">
            Its title, text and files are as they were first posted.
          </p>
        )}
        {data?.items.slice(0, PAGE_SIZE).map((version, index) => (
          <Version
            key={version.number}
            record={record}
            version={version}
            before={data.items.slice(index + 1).find(({ content }) => content)}
            isCurrent={version.number === data.total}
            isFirstShown={index === 0}
            onChanged={(isRestored) => showFrom(isRestored ? 0 : offset)}
          />
        ))}
        {data && data.total > PAGE_SIZE && (
          <nav aria-label="Pages" className="flex justify-between gap-2">
            <Button size="sm" disabled={offset === 0} onClick={() => showFrom(offset - PAGE_SIZE)}>
              Newer
            </Button>
            <Button
              size="sm"
              disabled={data.items.length <= PAGE_SIZE}
              onClick={() => showFrom(offset + PAGE_SIZE)}
            >
              Older
            </Button>
          </nav>
        )}
      </div>
    </Dialog>
  );
}
