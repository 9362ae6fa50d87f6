import { can } from '@common/abilities';
import type { Revision, WritingRef } from '@common/schemas/revisions';
import { eraseRevision, hideRevision, restoreRevision } from '@web/data/api/revisions';
import { useUser } from '@web/data/session';
import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { EyeOff, Trash2, Undo2, type LucideIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { refOf, type Edited } from './edited';

interface Choice {
  verb: string;
  icon: LucideIcon;
  variant: 'primary' | 'danger';
  message: (version: Revision) => string;
  success: string;
  send: (writing: WritingRef, version: Revision) => Promise<void>;
}

const RESTORE: Choice = {
  verb: 'Restore',
  icon: Undo2,
  variant: 'primary',
  message: ({ isHidden }) =>
    `${isHidden ? 'This version is hidden, and everyone will be able to read it again. ' : ''}Its text is saved as a new version. Attached files stay as they are now.`,
  success: 'Version restored',
  send: restoreRevision,
};

const HIDE: Choice = {
  verb: 'Hide',
  icon: EyeOff,
  variant: 'danger',
  message: () =>
    'Only staff will be able to read it. Members will see that a version was hidden. This cannot be undone.',
  success: 'Version hidden',
  send: (writing, { number }) => hideRevision(writing, number),
};

const ERASE: Choice = {
  verb: 'Erase',
  icon: Trash2,
  variant: 'danger',
  message: () => 'Nobody will be able to read it, not even staff. This cannot be undone.',
  success: 'Version erased',
  send: (writing, { number }) => eraseRevision(writing, number),
};

interface VersionActionsProps {
  record: Edited;
  /** An earlier one, which the viewer can read. */
  version: Revision;
  onDone: (isRestored: boolean) => void;
}

function ActionButton(props: VersionActionsProps & { choice: Choice }): ReactElement {
  const { record, version, onDone, choice } = props;
  const [isAsking, setIsAsking] = useState(false);
  const label = `${choice.verb} version ${version.number}`;
  const { run, isBusy } = useAction(
    async () => {
      await choice.send(refOf(record), version);
      setIsAsking(false);
      onDone(choice === RESTORE);
    },
    { success: choice.success, failure: `Failed to ${label.toLowerCase()}` },
  );
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        icon={choice.icon}
        aria-label={label}
        onClick={() => setIsAsking(true)}
      >
        {choice.verb}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`${label}?`}
          message={choice.message(version)}
          confirmLabel={choice.verb}
          variant={choice.variant}
          isBusy={isBusy}
          onConfirm={run}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

export function VersionActions(props: VersionActionsProps): ReactElement {
  const { record, version } = props;
  const user = useUser();
  return (
    <div className="ml-auto flex">
      {can(user, `${refOf(record).kind}.edit`, record) && (
        <ActionButton choice={RESTORE} {...props} />
      )}
      {can(user, 'revision.hide', record) && !version.isHidden && (
        <ActionButton choice={HIDE} {...props} />
      )}
      {can(user, 'revision.erase') && <ActionButton choice={ERASE} {...props} />}
    </div>
  );
}
