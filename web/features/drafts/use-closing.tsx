import { DiscardDialog } from '@web/ui/discard-dialog';
import { useState, type ReactNode } from 'react';
import type { Composer } from './use-composer';

const MAY_HAVE_ARRIVED =
  'It has already been sent and may have arrived. Discarding does not take that back.';

interface ClosingOptions {
  title?: string;
  /** Whether the fields hold anything to lose. Files and pictures that wait count too. */
  hasWriting: boolean;
  onClose: () => void;
}

/** Cancel stops a send at once, and then asks before anything is discarded. */
export function useClosing(
  composer: Pick<Composer, 'fields' | 'waiting' | 'hasGone' | 'stop' | 'discard'>,
  { title, hasWriting, onClose }: ClosingOptions,
): { askToClose: () => void; question: ReactNode } {
  const { fields, waiting, hasGone, stop, discard } = composer;
  const [isAsking, setIsAsking] = useState(false);

  function close(): void {
    discard();
    onClose();
  }

  function askToClose(): void {
    stop('cancelled');
    if (hasWriting || waiting.files.length + waiting.pictures > 0) setIsAsking(true);
    else close();
  }

  const question = isAsking && (
    <DiscardDialog
      title={title}
      message={hasGone || fields.sendingKey ? MAY_HAVE_ARRIVED : undefined}
      onDiscard={close}
      onKeep={() => setIsAsking(false)}
    />
  );
  return { askToClose, question };
}
