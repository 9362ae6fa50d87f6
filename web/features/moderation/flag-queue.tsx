import { can } from '@common/abilities';
import { directionOf } from '@common/direction';
import type { QueuedFlag } from '@common/schemas/moderation';
import { dismissFlag, fetchFlags, removeWriting } from '@web/data/api/moderation';
import { useUser } from '@web/data/session';
import { AuthorLink } from '@web/features/posts/byline';
import { DeleteDialog } from '@web/features/posts/delete-dialog';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { PagedList } from '@web/shared/lists/paged-list';
import { Row } from '@web/shared/lists/rows';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { RelativeTime } from '@web/ui/relative-time';
import { Ban, Check, Flag, Trash2, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BanDialog } from './ban-dialog';
import { QuotedWriting } from './quoted-writing';
import { WarningDialog } from './warning-dialog';

export function FlagQueue(): ReactElement {
  return (
    <Card as="section">
      <CardHeader title="Open Flags" />
      <PagedList
        name="flags"
        read={fetchFlags}
        failure="Failed to load flags"
        empty={
          <EmptyState
            icon={Flag}
            title="No open flags"
            description="When a member flags a post or a reply, it appears here at once."
          />
        }
      >
        {(flag, reload) => <FlagRow flag={flag} onChange={reload} />}
      </PagedList>
    </Card>
  );
}

function FlagRow({ flag, onChange }: { flag: QueuedFlag; onChange: () => void }): ReactElement {
  const { postId, commentId } = flag;
  const user = useUser();
  const [dialog, setDialog] = useState<'delete' | 'warn' | 'ban' | null>(null);
  const close = (): void => setDialog(null);
  const dismiss = useAdminAction(() => dismissFlag(flag.id), 'Flag dismissed', onChange);
  const remove = (isPermanent: boolean): Promise<void> =>
    removeWriting(commentId ? 'comment' : 'post', commentId ?? postId, isPermanent).then(onChange);

  return (
    <Row
      actions={
        <>
          {can(user, 'flag.dismiss', { authorId: flag.author.id }) && (
            <Button
              size="sm"
              ignoresSecondClick
              icon={Check}
              isBusy={dismiss.isBusy}
              onClick={dismiss.run}
            >
              Dismiss
            </Button>
          )}
          {can(user, commentId ? 'comment.delete' : 'post.delete', flag) && (
            <Button size="sm" icon={Trash2} onClick={() => setDialog('delete')}>
              Delete
            </Button>
          )}
          {can(user, 'member.warn', flag.author) && flag.author.id !== user?.id && (
            <Button size="sm" icon={TriangleAlert} onClick={() => setDialog('warn')}>
              Warn
            </Button>
          )}
          {can(user, 'member.ban', flag.author) && (
            <Button size="sm" icon={Ban} onClick={() => setDialog('ban')}>
              Ban Author
            </Button>
          )}
        </>
      }
    >
      <p dir={directionOf(flag.reason)} className="font-semibold">
        {flag.reason}
      </p>
      <p className="text-xs text-muted">
        Flagged by <AuthorLink author={flag.reporter} /> <RelativeTime date={flag.createdAt} />
      </p>
      <QuotedWriting writing={flag} title={flag.postTitle} />
      {dialog === 'delete' && (
        <DeleteDialog kind={commentId ? 'reply' : 'post'} remove={remove} onClose={close} />
      )}
      {dialog === 'warn' && <WarningDialog member={flag.author} onClose={close} />}
      {dialog === 'ban' && <BanDialog member={flag.author} onBanned={onChange} onClose={close} />}
    </Row>
  );
}
