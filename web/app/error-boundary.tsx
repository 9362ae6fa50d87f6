import { Button } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';

interface Props {
  /** When this value changes, the error is cleared and the children are drawn again. */
  resetKey?: string;
  children: ReactNode;
}

export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.hasFailed && previous.resetKey !== this.props.resetKey) {
      this.setState({ hasFailed: false });
    }
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <div role="alert" className="py-16">
        <EmptyState
          icon={TriangleAlert}
          title="Something went wrong"
          titleAs="h1"
          description="This page could not be shown. A post or reply that you were writing is kept as a draft."
        >
          <Button variant="primary" onClick={() => location.reload()}>
            Reload Page
          </Button>
        </EmptyState>
      </div>
    );
  }
}
