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
import { postPath } from '@web/shared/paths/post-path';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { RelativeTime } from '@web/ui/relative-time';
import { StaffMark } from '@web/ui/staff-mark';
import { Ban, Check, Flag, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BanDialog } from './ban-dialog';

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
  const [dialog, setDialog] = useState<'delete' | 'ban' | null>(null);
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
      <blockquote className="mt-2 border-l-2 pl-3 text-muted">
        <p>
          <AuthorLink author={flag.author} /> <StaffMark member={flag.author} />{' '}
          {commentId ? 'replied to' : 'posted'}{' '}
          <Link to={postPath(postId, commentId)} dir={directionOf(flag.postTitle)} className="link">
            {flag.postTitle}
          </Link>
        </p>
        <p dir={directionOf(flag.excerpt)} className="line-clamp-3">
          {flag.excerpt}
        </p>
      </blockquote>
      {dialog === 'delete' && (
        <DeleteDialog kind={commentId ? 'reply' : 'post'} remove={remove} onClose={close} />
      )}
      {dialog === 'ban' && <BanDialog member={flag.author} onBanned={onChange} onClose={close} />}
    </Row>
  );
}
