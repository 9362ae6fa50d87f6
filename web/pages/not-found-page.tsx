import { LinkButton } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { usePageTitle } from '@web/ui/page-title';
import { Unplug } from 'lucide-react';
import type { ReactElement } from 'react';

export function NotFoundPage(): ReactElement {
  usePageTitle('404 Page Not Found');
  return (
    <div className="page-width py-16">
      <EmptyState
        icon={Unplug}
        title="404 Page Not Found"
        titleAs="h1"
        description="Did you forget to add the page to the router?"
      >
        <LinkButton to="/home" variant="primary">
          Go to Forum
        </LinkButton>
      </EmptyState>
    </div>
  );
}
