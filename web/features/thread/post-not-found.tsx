import { LinkButton } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { usePageTitle } from '@web/ui/page-title';
import { FileX } from 'lucide-react';
import type { ReactElement } from 'react';

export function PostNotFound(): ReactElement {
  usePageTitle('Post not found');
  return (
    <div className="page-width py-16">
      <EmptyState
        icon={FileX}
        title="Post not found"
        titleAs="h1"
        description="The post you're looking for doesn't exist or has been removed."
      >
        <LinkButton to="/home" variant="primary">
          Go to Forum
        </LinkButton>
      </EmptyState>
    </div>
  );
}
