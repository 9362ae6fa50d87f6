import { can } from '@common/abilities';
import type { Comment } from '@common/schemas/comments';
import type { HeldItem } from '@common/schemas/review';
import { useUser } from '@web/data/session';
import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { ApproveButton } from './approve-button';
import { HOLD_LABELS } from './reasons';

interface HeldNoticeProps {
  type: HeldItem['type'];
  record: Pick<Comment, 'id' | 'rev' | 'authorId' | 'holdReason'>;
}

/** Above a held post or reply, for its author and for staff. Nothing above any other. */
export function HeldNotice({ type, record }: HeldNoticeProps): ReactElement | null {
  const user = useUser();
  const { id, rev, holdReason } = record;
  if (!holdReason) return null;
  const isOwn = user?.id === record.authorId;
  return (
    <div
      role="status"
      className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-md bg-warning-soft px-3 py-2 text-sm text-warning"
    >
      <p className="flex min-w-0 flex-1 basis-60 gap-2">
        <Hourglass aria-hidden className="mt-0.5 size-4 shrink-0" />
        <span>
          <strong className="font-semibold">Waiting for review.</strong> {HOLD_LABELS[holdReason]}.{' '}
          {isOwn
            ? 'Only you and the staff can see it, and you will be told when they have decided.'
            : 'Only its author and the staff can see it.'}
        </span>
      </p>
      {can(user, 'review.approve', record) && <ApproveButton item={{ type, id, rev }} />}
    </div>
  );
}
