import { messageOf } from '@web/data/api-error';
import { Button } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

interface LoadFailureProps {
  title: string;
  error: unknown;
  onRetry: () => void;
}

/** Shown in place of something that failed to load, with a button to try again. */
export function LoadFailure({ title, error, onRetry }: LoadFailureProps): ReactElement {
  return (
    <EmptyState
      icon={TriangleAlert}
      title={title}
      description={messageOf(error, 'Something went wrong')}
    >
      <Button onClick={onRetry}>Try Again</Button>
    </EmptyState>
  );
}
