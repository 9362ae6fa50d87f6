import { plural } from '@common/numbers';
import { Button } from '@web/ui/button';
import { Dialog } from '@web/ui/dialog';
import type { ReactElement } from 'react';
import type { Finding } from './finding';
import { MASK } from './secret';

const MOST_SHOWN = 5;

export type Choice = 'mask' | 'send' | 'edit';

interface SecretsDialogProps {
  findings: Finding[];
  /** Masking also hides the earlier versions, since they hold what it takes out. */
  hidesVersions: boolean;
  onChoose: (choice: Choice) => void;
}

export function SecretsDialog({
  findings,
  hidesVersions,
  onChoose,
}: SecretsDialogProps): ReactElement {
  const only = findings.length === 1 ? findings[0] : undefined;
  const hidden = findings.length - MOST_SHOWN;
  const versions = hidesVersions ? ', and hides the earlier versions from members' : '';
  return (
    <Dialog
      title={only ? `This looks like a ${only.kind}` : 'These look like secrets'}
      description={`Every reader would see ${only ? 'it' : 'them'}. Masking puts ${MASK} in place of what is marked${versions}.`}
      onClose={() => onChoose('edit')}
    >
      <ul aria-label="Possible secrets" className="divide-y rounded-lg border">
        {findings.slice(0, MOST_SHOWN).map(({ kind, place, lead, value }, index) => (
          <li key={index} className="px-3 py-2 wrap-anywhere">
            <p className="text-xs text-muted">
              A {kind} in {place}
            </p>
            <code dir="ltr" className="text-[0.8125rem]">
              {lead}
              <mark>{value}</mark>
            </code>
          </li>
        ))}
        {hidden > 0 && (
          <li className="px-3 py-2 text-xs text-muted">and {plural(hidden, 'other')}</li>
        )}
      </ul>
      <div className="mt-6 flex justify-end gap-2 max-sm:flex-col">
        <Button variant="ghost" ignoresSecondClick onClick={() => onChoose('edit')}>
          Keep Editing
        </Button>
        <Button ignoresSecondClick onClick={() => onChoose('send')}>
          Send Anyway
        </Button>
        <Button
          data-autofocus
          variant="primary"
          ignoresSecondClick
          onClick={() => onChoose('mask')}
        >
          Mask and Send
        </Button>
      </div>
    </Dialog>
  );
}
