import type { HeldItem } from '@common/schemas/review';
import { approve } from '@web/data/api/review';
import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

interface ApproveButtonProps {
  item: Pick<HeldItem, 'type' | 'id' | 'rev'>;
  /** Also after a refusal, since the text may have changed or gone. */
  onTried?: () => void;
}

export function ApproveButton({ item, onTried }: ApproveButtonProps): ReactElement {
  const { run, isBusy } = useAction(() => approve(item).finally(onTried), {
    success: item.type === 'post' ? 'Post approved' : 'Reply approved',
    failure: 'Failed to approve it',
  });
  return (
    <Button size="sm" icon={Check} ignoresSecondClick isBusy={isBusy} onClick={() => run()}>
      Approve
    </Button>
  );
}
