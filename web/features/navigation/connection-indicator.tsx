import { useConnectionState } from '@web/data/socket';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const STATES = {
  websocket: { label: 'Live', detail: 'Updates arrive as they happen', dot: 'bg-success' },
  'long-polling': {
    label: 'Live',
    detail: 'Updates arrive as they happen, by long-polling',
    dot: 'bg-success',
  },
  connecting: { label: 'Connecting', detail: 'Connecting for live updates', dot: 'bg-line-strong' },
  disconnected: {
    label: 'Polling',
    detail: 'No live connection: checking every 30 seconds',
    dot: 'border-2 border-warning',
  },
};

export function ConnectionIndicator(): ReactElement {
  const state = useConnectionState();
  const { label, detail, dot } = STATES[state];
  return (
    // A fixed width, so that a change of state moves nothing.
    <p
      title={detail}
      data-connection={state}
      className="flex shrink-0 items-center justify-end gap-1.5 px-1 text-xs text-muted xl:w-22"
    >
      <span className="max-xl:sr-only">{label}</span>
      <span aria-hidden className={clsx('size-2 rounded-full', dot)} />
    </p>
  );
}
