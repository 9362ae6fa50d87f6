import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { ActionRow, Card, CardHeader } from '@web/ui/card';
import { useEffect, useState, type ReactElement } from 'react';
import { setBrowserChoice, useBrowserChoice } from './browser-choice';

const TITLE = 'Browser Notifications';

const OBSTACLES = {
  insecure: 'Browsers show notifications only for sites on HTTPS, and this forum is on plain HTTP.',
  unsupported: 'This browser cannot show notifications from an open tab. Most phones cannot.',
  denied:
    'This browser blocks notifications from the forum. Allow them in its site settings, beside the address, to turn them on.',
};

/** Chrome on Android has the class, and refuses to make one. Without permission, none is shown. */
function refusesToMakeOne(): boolean {
  try {
    if (Notification.permission === 'default') new Notification('').close();
    return false;
  } catch {
    return true;
  }
}

function readStanding(): keyof typeof OBSTACLES | 'default' | 'granted' {
  if (!window.isSecureContext) return 'insecure';
  if (!('Notification' in window && 'locks' in navigator) || refusesToMakeOne())
    return 'unsupported';
  return Notification.permission;
}

export function BrowserCard({ userId }: { userId: number }): ReactElement {
  const [standing, setStanding] = useState(readStanding);
  const isOn = useBrowserChoice() && standing === 'granted';
  const obstacle = standing === 'default' || standing === 'granted' ? null : OBSTACLES[standing];

  // The permission is changed outside the page.
  useEffect(() => {
    const reread = (): void => setStanding(readStanding());
    window.addEventListener('focus', reread);
    return () => window.removeEventListener('focus', reread);
  }, []);

  async function turnOn(): Promise<void> {
    const permission = await Notification.requestPermission();
    setStanding(permission);
    if (permission === 'granted') setBrowserChoice(userId);
  }

  return (
    <Card as="section" aria-label={TITLE}>
      <CardHeader title={TITLE}>{isOn && <Badge tone="success">On</Badge>}</CardHeader>
      <div aria-live="polite">
        <ActionRow
          text={
            obstacle ??
            'Let this browser tell you of what comes to the bell while the forum is open in a tab that you are not looking at.'
          }
        >
          {!obstacle && (
            <Button onClick={() => (isOn ? setBrowserChoice(null) : void turnOn())}>
              {isOn ? 'Turn Off' : 'Turn On'}
            </Button>
          )}
        </ActionRow>
      </div>
    </Card>
  );
}
