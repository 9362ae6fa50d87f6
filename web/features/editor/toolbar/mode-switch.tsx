import type { ReactElement } from 'react';
import { Button } from '@web/ui/button';

interface ModeSwitchProps {
  isPreview: boolean;
  onEdit: () => void;
  onPreview: () => void;
}

export function ModeSwitch({ isPreview, onEdit, onPreview }: ModeSwitchProps): ReactElement {
  const look = { variant: 'ghost', size: 'sm', className: 'aria-pressed:bg-accent-soft' } as const;
  return (
    <div className="ml-auto flex shrink-0">
      <Button {...look} aria-pressed={!isPreview} onClick={onEdit}>
        Edit
      </Button>
      <Button {...look} aria-pressed={isPreview} onClick={onPreview}>
        Preview
      </Button>
    </div>
  );
}
