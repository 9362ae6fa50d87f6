import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { useState, type ReactElement, type ReactNode } from 'react';

interface RevocableRowProps {
  kind: 'Token' | 'Invitation' | 'Link';
  name: string;
  revoke: () => Promise<void>;
  /** Details shown under the name. */
  children: ReactNode;
}

export function RevocableRow({ kind, name, revoke, children }: RevocableRowProps): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  const action = useAction(() => revoke().then(() => setIsAsking(false)), {
    success: `${kind} revoked`,
    failure: 'Operation failed',
  });
  return (
    <li className="flex items-center justify-between gap-3 px-4 py-3 sm:px-5">
      <div className="min-w-0 text-sm wrap-anywhere">
        <p className="font-medium">{name}</p>
        <p className="text-xs text-muted">{children}</p>
      </div>
      <Button size="sm" aria-label={`Revoke ${name}`} onClick={() => setIsAsking(true)}>
        Revoke
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Revoke ${kind}`}
          message={`“${name}” will stop working at once.`}
          confirmLabel="Revoke"
          isBusy={action.isBusy}
          onConfirm={action.run}
          onClose={() => setIsAsking(false)}
        />
      )}
    </li>
  );
}
