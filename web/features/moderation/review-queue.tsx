import { can } from '@common/abilities';
import type { ReviewItem } from '@common/schemas/review';
import { removeWriting } from '@web/data/api/moderation';
import { fetchReview } from '@web/data/api/review';
import { useUser } from '@web/data/session';
import { DeleteDialog } from '@web/features/posts/delete-dialog';
import { ApproveButton } from '@web/features/review/approve-button';
import { HOLD_LABELS } from '@web/features/review/reasons';
import { PagedList } from '@web/shared/lists/paged-list';
import { Row } from '@web/shared/lists/rows';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { RelativeTime } from '@web/ui/relative-time';
import { Ban, Hourglass, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BanDialog } from './ban-dialog';
import { QuotedWriting } from './quoted-writing';

export function ReviewQueue(): ReactElement {
  return (
    <Card as="section">
      <CardHeader title="Waiting for Review" />
      <PagedList
        name="review"
        read={fetchReview}
        keyOf={({ type, id }) => `${type} ${id}`}
        failure="Failed to load the queue"
        empty={
          <EmptyState
            icon={Hourglass}
            title="Nothing is waiting"
            description="What is held from newcomers, or hidden by flags, appears here at once."
          />
        }
      >
        {(item, reload) => <ReviewRow item={item} onChange={reload} />}
      </PagedList>
    </Card>
  );
}

function ReviewRow({ item, onChange }: { item: ReviewItem; onChange: () => void }): ReactElement {
  const { type, id, author, sites, flags, isByNewcomer } = item;
  const user = useUser();
  const [dialog, setDialog] = useState<'reject' | 'ban' | null>(null);
  const close = (): void => setDialog(null);
  const remove = (isPermanent: boolean): Promise<void> =>
    removeWriting(type, id, isPermanent).then(onChange);
  const looksLikeSpam = isByNewcomer && item.reason !== 'flags';

  return (
    <Row
      actions={
        <>
          {can(user, 'review.approve', { authorId: author.id }) && (
            <ApproveButton item={item} onTried={onChange} />
          )}
          {can(user, `${type}.delete`, item) && (
            <Button size="sm" icon={Trash2} onClick={() => setDialog('reject')}>
              Reject
            </Button>
          )}
          {can(user, 'member.ban', author) && (
            <Button size="sm" icon={Ban} onClick={() => setDialog('ban')}>
              Ban Author
            </Button>
          )}
        </>
      }
    >
      <p>
        <span className="font-semibold">{HOLD_LABELS[item.reason]}</span>{' '}
        <RelativeTime date={item.heldAt} className="ml-1 text-xs whitespace-nowrap text-muted" />
      </p>
      {[...new Set(flags)].map((reason) => (
        <p key={reason} className="line-clamp-2 text-xs text-muted">
          “<bdi>{reason}</bdi>”
        </p>
      ))}
      {sites.length > 0 && (
        <p className="line-clamp-2 text-xs text-muted">Links to {sites.join(', ')}</p>
      )}
      <QuotedWriting writing={item} title={item.title} />
      {dialog === 'reject' && (
        <DeleteDialog kind={type === 'post' ? 'post' : 'reply'} remove={remove} onClose={close} />
      )}
      {dialog === 'ban' && (
        <BanDialog
          member={author}
          isSuspect={isByNewcomer}
          defaultReason={looksLikeSpam ? 'Spam' : ''}
          defaultPurge={looksLikeSpam}
          onBanned={onChange}
          onClose={close}
        />
      )}
    </Row>
  );
}
