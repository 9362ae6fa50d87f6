import type { FlagKind } from '@web/data/api/moderation';
import { useUser } from '@web/data/session';
import { IconButton } from '@web/ui/button';
import { lazyDialog } from '@web/ui/lazy-named';
import { Flag } from 'lucide-react';
import { useState, type ReactElement } from 'react';

const FlagDialog = lazyDialog('FlagDialog', () => import('./flag-dialog'));

interface FlagButtonProps {
  kind: FlagKind;
  /** The post or the reply. */
  record: { id: number; authorId: number; isHeld: boolean };
}

/** Draws nothing for guests, or on what is held or one's own. */
export function FlagButton({ kind, record }: FlagButtonProps): ReactElement | null {
  const user = useUser();
  const [isOpen, setIsOpen] = useState(false);
  if (!user || user.id === record.authorId || record.isHeld) return null;
  return (
    <>
      <IconButton
        icon={Flag}
        size="sm"
        label={kind === 'post' ? 'Flag post' : 'Flag reply'}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && <FlagDialog kind={kind} id={record.id} onClose={() => setIsOpen(false)} />}
    </>
  );
}
