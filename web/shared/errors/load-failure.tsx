import { messageOf } from '@web/data/api-error';
import { Button } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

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

interface AwaitedProps extends Omit<LoadFailureProps, 'title'> {
  /** The title of its failure. */
  failure: string;
  children: ReactNode;
}

/** Stands for what has not come yet: its children while it loads, and the failure if it does not. */
export function Awaited({ failure, error, onRetry, children }: AwaitedProps): ReactNode {
  return error ? <LoadFailure title={failure} error={error} onRetry={onRetry} /> : children;
}
