import { can } from '@common/abilities';
import { directionOf, isolate } from '@common/direction';
import { LIMITS } from '@common/limits';
import { plural } from '@common/numbers';
import type { DeletedPost } from '@common/schemas/moderation';
import { fetchDeletedPosts, removeWriting, restorePost } from '@web/data/api/moderation';
import { useUser } from '@web/data/session';
import { AuthorLink } from '@web/features/posts/byline';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { PagedList } from '@web/shared/lists/paged-list';
import { Row } from '@web/shared/lists/rows';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { EmptyState } from '@web/ui/empty-state';
import { RelativeTime } from '@web/ui/relative-time';
import { StaffMark } from '@web/ui/staff-mark';
import { ArchiveRestore, Eraser } from 'lucide-react';
import { useState, type ReactElement } from 'react';

const calendar = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium' });

export function DeletedPosts(): ReactElement {
  return (
    <Card as="section">
      <CardHeader title="Deleted Posts" />
      <PagedList
        name="deleted"
        read={fetchDeletedPosts}
        failure="Failed to load deleted posts"
        empty={
          <EmptyState
            icon={ArchiveRestore}
            title="No deleted posts"
            description={`A deleted post waits here for ${LIMITS.restoreDays} days, and can be restored with its replies.`}
          />
        }
      >
        {(post, reload) => <DeletedRow post={post} onChange={reload} />}
      </PagedList>
    </Card>
  );
}

function DeletedRow({ post, onChange }: { post: DeletedPost; onChange: () => void }): ReactElement {
  const user = useUser();
  const [isErasing, setIsErasing] = useState(false);
  const restore = useAdminAction(() => restorePost(post.id), 'Post restored', onChange);
  const erase = useAdminAction(() => removeWriting('post', post.id, true), 'Post erased', onChange);
  return (
    <Row
      actions={
        <>
          {can(user, 'post.restore', post) && (
            <Button
              size="sm"
              ignoresSecondClick
              icon={ArchiveRestore}
              isBusy={restore.isBusy}
              onClick={restore.run}
            >
              Restore
            </Button>
          )}
          {can(user, 'post.erase') && (
            <Button size="sm" icon={Eraser} onClick={() => setIsErasing(true)}>
              Erase
            </Button>
          )}
        </>
      }
    >
      <p dir={directionOf(post.title)} className="font-semibold">
        {post.title}
      </p>
      <p dir={directionOf(post.excerpt)} className="mt-0.5 line-clamp-2 text-muted">
        {post.excerpt}
      </p>
      <p className="mt-0.5 text-xs text-muted">
        <AuthorLink author={post.author} /> <StaffMark member={post.author} /> ·{' '}
        {plural(post.repliesCount, 'reply', 'replies')} · deleted{' '}
        <RelativeTime date={post.deletedAt} /> · can be restored until{' '}
        {calendar.format(Date.parse(post.restorableUntil))}
      </p>
      {isErasing && (
        <ConfirmDialog
          title="Erase Post"
          message={`Erase "${isolate(post.title)}" with its replies and files? Nobody can restore it afterwards.`}
          confirmLabel="Erase Permanently"
          isBusy={erase.isBusy}
          onConfirm={erase.run}
          onClose={() => setIsErasing(false)}
        />
      )}
    </Row>
  );
}
