import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import type { ReactElement } from 'react';

interface TemplateOfferProps {
  isLocked: boolean;
  onAccept: () => Promise<void>;
}

export function TemplateOffer({ isLocked, onAccept }: TemplateOfferProps): ReactElement {
  const accept = useAction(onAccept, { failure: 'Failed to add the template' });
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 rounded-lg bg-sunken px-3 py-2 text-sm">
      <p role="status">This section has a template for questions.</p>
      <Button size="sm" disabled={isLocked} isBusy={accept.isBusy} onClick={() => accept.run()}>
        Add It Below My Text
      </Button>
    </div>
  );
}
