import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

export const NOTIFICATION_SETTINGS = '#notifications';

/** The cards that the bell's gear leads to. On a phone they are a screen down their page. */
export function NotificationSettings({ children }: { children: ReactNode }): ReactElement {
  const cards = useRef<HTMLDivElement>(null);
  const { key, hash } = useLocation();
  // Back and a reload return to where the reader was.
  const isReturn = useNavigationType() === NavigationType.Pop;
  useEffect(() => {
    if (hash === NOTIFICATION_SETTINGS && !isReturn)
      cards.current?.scrollIntoView({ block: 'nearest' });
  }, [key, hash, isReturn]);
  return (
    <div ref={cards} className="grid min-w-0 gap-4">
      {children}
    </div>
  );
}
