import { useLoaded } from '@web/ui/use-loaded';
import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { useBrowserChoice } from './browser-choice';

const load = (): Promise<typeof import('./browser-notifier')> => import('./browser-notifier');

/** Shows the browser's own notifications for as long as a member who chose them is signed in. */
export function useBrowserNotifications(): void {
  const isChosen = useBrowserChoice();
  const { loaded } = useLoaded(isChosen ? load : null);
  const navigate = useNavigate();
  const open = useEffectEvent((path: string) => void navigate(path));
  useEffect(() => {
    if (isChosen) return loaded?.startBrowserNotifier((path) => open(path));
    return undefined;
  }, [isChosen, loaded]);
}
