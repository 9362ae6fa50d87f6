import type { EventName, EventPayloads, LiveEvent } from '@common/live/events';

type Listener = (event: LiveEvent) => void;

const listeners = new Set<Listener>();

/** Each of these returns the function that stops listening. */
export function onAnyEvent(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function onEvent<N extends EventName>(
  name: N,
  listener: (payload: EventPayloads[N]) => void,
): () => void {
  return onAnyEvent((event) => {
    if (event.name === name) listener(event.payload as EventPayloads[N]);
  });
}

export function dispatch(event: LiveEvent): void {
  for (const listener of [...listeners]) listener(event);
}

/** Has everything on the page read again, as the server's own `resync` does. */
export function requestResync(): void {
  dispatch({ name: 'resync', payload: {} });
}
