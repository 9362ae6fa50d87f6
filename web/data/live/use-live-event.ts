import type { EventName, EventPayloads } from '@common/live/events';
import { useEffect, useEffectEvent } from 'react';
import { onEvent } from '../events';

/** Hears an event of the rooms that the page follows. It joins none itself. */
export function useLiveEvent<N extends EventName>(
  name: N,
  listener: (payload: EventPayloads[N]) => void,
): void {
  const hear = useEffectEvent(listener);
  useEffect(() => onEvent(name, (payload) => hear(payload)), [name]);
}
