import { Bell, BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './button';

interface WatchButtonProps {
  isWatching: boolean;
  /** What watching notifies of, such as "new replies". */
  subject: string;
  onChange: (isWatching: boolean) => void;
}

export function WatchButton({ isWatching, subject, onChange }: WatchButtonProps): ReactElement {
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={isWatching ? BellRing : Bell}
      aria-pressed={isWatching}
      title={isWatching ? `You are notified of ${subject}` : `Be notified of ${subject}`}
      onClick={() => onChange(!isWatching)}
    >
      {isWatching ? 'Watching' : 'Watch'}
    </Button>
  );
}
