import { Dialog } from '@web/ui/dialog';
import { CheckboxField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { setKeysChoice, useKeysChoice } from './keys-state';

const KEYS = [
  ['j', 'Next thread, or next reply'],
  ['k', 'Previous thread, or previous reply'],
  ['Enter', 'Open the thread'],
  ['/', 'Search'],
  ['?', 'Show this list'],
];

export function KeysDialog({ onClose }: { onClose: () => void }): ReactElement {
  const isOn = useKeysChoice() === 'on';
  return (
    <Dialog title="Keyboard Shortcuts" size="sm" onClose={onClose}>
      <dl className="space-y-2 text-sm">
        {KEYS.map(([key, does]) => (
          <div key={key} className="flex items-center">
            <dt className="w-18">
              <kbd className="inline-block min-w-6.5 rounded border border-b-2 bg-sunken px-1.5 text-center font-mono text-xs leading-5.5">
                {key}
              </kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <CheckboxField
        label="Use these keys"
        hint="In this browser. Turn them off if they get in the way of speech input or a screen reader."
        checked={isOn}
        onChange={() => setKeysChoice(isOn ? 'off' : 'on')}
        className="mt-5 border-t pt-4"
      />
    </Dialog>
  );
}
