import type { Composer } from '@web/features/drafts/use-composer';
import type { Writing } from '@web/features/drafts/writing';
import { CheckboxField } from '@web/ui/fields';
import type { ReactElement } from 'react';

type Form = Pick<Composer<Writing & { hideRevisions: boolean }>, 'fields' | 'isSending'> & {
  change: (change: { hideRevisions: boolean }) => void;
};

export function HideVersionsField({ composer }: { composer: Form }): ReactElement {
  return (
    <CheckboxField
      label="Hide the earlier versions"
      hint="Members can read what an edit takes out. Tick this if it is a secret, such as a password: then only staff can."
      checked={composer.fields.hideRevisions}
      disabled={composer.isSending}
      onChange={({ target }) => composer.change({ hideRevisions: target.checked })}
    />
  );
}
