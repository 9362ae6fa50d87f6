import { BellOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './button';

interface MuteButtonProps {
  isMuted: boolean;
  /** Such as "this thread". */
  subject: string;
  onChange: (isMuted: boolean) => void;
}

export function MuteButton({ isMuted, subject, onChange }: MuteButtonProps): ReactElement {
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={BellOff}
      aria-pressed={isMuted}
      title={`${isMuted ? 'You keep' : 'Keep'} ${subject} out of your feed and your bell. Mentions still reach you.`}
      onClick={() => onChange(!isMuted)}
    >
      {isMuted ? 'Muted' : 'Mute'}
    </Button>
  );
}
