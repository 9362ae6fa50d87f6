import { Button } from '@web/ui/button';
import { Keyboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { showKeysHelp } from './keys-state';

/** The way to the list of keys that also works while they are turned off. */
export function KeysButton(): ReactElement {
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={Keyboard}
      onClick={() => showKeysHelp(true)}
      className="font-normal!"
    >
      Keyboard shortcuts
    </Button>
  );
}
