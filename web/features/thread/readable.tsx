import { createContext, use, useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { ReadTracker } from './read-tracker';

/** Null for a guest, whose reading is not recorded. */
export const ReadTrackerContext = createContext<ReadTracker | null>(null);

interface ReadableProps {
  /** 0 for the post; null for a held reply, which has none. */
  position: number | null;
  children: ReactNode;
}

/**
 * A text that counts as read once its start and its end have both been on screen. In a long text,
 * all but the last screenful counts as the start, so a reader who returns to its middle can finish
 * it.
 */
export function Readable({ position, children }: ReadableProps): ReactElement {
  const tracker = use(ReadTrackerContext);
  const start = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (position !== null && start.current && end.current)
      return tracker?.track(position, [start.current, end.current]);
  }, [tracker, position]);

  return (
    <div className="relative">
      <div ref={start} className="invisible absolute top-2 bottom-[75vh] w-px" />
      {children}
      <div ref={end} className="invisible absolute bottom-0 w-px" />
    </div>
  );
}
