import { Button } from '@web/ui/button';
import type { ReactElement } from 'react';
import { useHasDraft } from './use-draft';

interface ResumeEditButtonProps {
  memberId: number;
  place: string;
  onClick: () => void;
}

/** Stands beside the pencil while an edit is neither saved nor discarded. */
export function ResumeEditButton(props: ResumeEditButtonProps): ReactElement | null {
  if (!useHasDraft(props.memberId, props.place)) return null;
  return (
    <Button size="sm" variant="ghost" className="text-warning!" onClick={props.onClick}>
      Unsaved edit
    </Button>
  );
}
