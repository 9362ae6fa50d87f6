import { useArrival } from '@web/ui/use-arrival';
import { useRef, type ReactElement, type ReactNode } from 'react';

export const NOTIFICATION_SETTINGS = '#notifications';

/** The cards that the bell's gear leads to. On a phone they are a screen down their page. */
export function NotificationSettings({ children }: { children: ReactNode }): ReactElement {
  const cards = useRef<HTMLDivElement>(null);
  useArrival(NOTIFICATION_SETTINGS, () => cards.current?.scrollIntoView({ block: 'nearest' }));
  return (
    <div ref={cards} className="grid min-w-0 gap-4">
      {children}
    </div>
  );
}
