import { isolate } from '@common/direction';
import { widens } from '@common/readers';
import { useForum } from '@web/data/forum-store';
import { readersIn, sectionIn } from '@web/features/sections/section-tree';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { useRef, useState, type ReactElement } from 'react';

interface Widening {
  /** Whether the post may be saved in this section now. If not, the question opens. */
  allows: (sectionId: number) => boolean;
  /** What the open question says; null while there is none. */
  warning: string | null;
  /** Closes the question. After a yes, the next save is allowed. */
  answer: (isAccepted: boolean) => void;
}

/** What the move would reveal; null if nothing. */
function warningFor(postId: number, toId: number): string | null {
  // The post as it is now: someone may have moved it to a private section during this edit.
  const { posts, sections } = useForum.getState();
  const fromId = posts[postId]?.sectionId;
  const to = sectionIn(sections, toId);
  if (!to || fromId === undefined) return null;
  if (!widens(readersIn(sections, fromId), readersIn(sections, toId))) return null;
  const readers = to.isPrivate ? 'members of other groups' : 'everyone who can read the forum';
  return `In ${isolate(to.name)}, ${readers} will see this private thread, with all its replies and files.`;
}

/** Asks before a save moves a post to where more people can read it. */
export function useWidening(postId: number): Widening {
  const [asked, setAsked] = useState<string | null>(null);
  const accepted = useRef<string>(null);

  function allows(sectionId: number): boolean {
    const warning = warningFor(postId, sectionId);
    const isAllowed = warning === null || warning === accepted.current;
    accepted.current = null;
    if (!isAllowed) setAsked(warning);
    return isAllowed;
  }

  function answer(isAccepted: boolean): void {
    accepted.current = isAccepted ? asked : null;
    setAsked(null);
  }

  return { allows, warning: asked, answer };
}

interface WideningDialogProps {
  widening: Widening;
  onSave: () => void;
}

export function WideningDialog({ widening, onSave }: WideningDialogProps): ReactElement {
  return (
    <ConfirmDialog
      title="Let more people read this thread?"
      message={widening.warning}
      confirmLabel="Move Thread"
      onConfirm={() => {
        widening.answer(true);
        onSave();
      }}
      onClose={() => widening.answer(false)}
    />
  );
}
