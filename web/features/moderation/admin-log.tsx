import type { AdminAction, LogEntry } from '@common/schemas/moderation';
import { fetchAdminLog } from '@web/data/api/moderation';
import { AuthorLink } from '@web/features/posts/byline';
import { PagedList } from '@web/shared/lists/paged-list';
import { Row } from '@web/shared/lists/rows';
import { postPath } from '@web/shared/paths/post-path';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { RelativeTime } from '@web/ui/relative-time';
import { ScrollText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

const PHRASES: Record<AdminAction, string> = {
  'post.edit': 'edited',
  'post.delete': 'deleted',
  'post.restore': 'restored',
  'post.erase': 'erased',
  'post.pin': 'pinned',
  'post.unpin': 'unpinned',
  'post.lock': 'locked',
  'post.unlock': 'unlocked',
  'post.duplicate': 'closed as a duplicate',
  'post.reopen': 'reopened',
  'comment.edit': 'edited a reply in',
  'comment.delete': 'deleted a reply in',
  'comment.erase': 'erased a reply in',
  'revision.hide': 'hid an earlier version in',
  'revision.erase': 'erased an earlier version in',
  'section.create': 'created the section',
  'section.edit': 'edited the section',
  'section.delete': 'deleted the section',
  'settings.edit': 'changed the settings',
  'tag.rename': 'renamed the tag',
  'tag.merge': 'merged the tag',
  'page.edit': 'edited the page',
  'page.remove': 'removed the text of the page',
  'ad.create': 'created the advertisement',
  'ad.edit': 'edited the advertisement',
  'ad.delete': 'deleted the advertisement',
  'post.approve': 'approved',
  'comment.approve': 'approved a reply in',
  'member.warn': 'warned',
  'flag.dismiss': 'dismissed a flag in',
  'member.ban': 'banned',
  'member.purge': 'banned and purged',
  'member.unban': 'lifted the ban on',
  'member.change-ban': 'changed the ban on',
  'member.ban-ended': 'lifted the ended ban on',
  'member.grant-admin': 'gave admin rights to',
  'member.revoke-admin': 'took admin rights from',
  'member.reset-link': 'made a password reset link for',
  'member.grant-moderator': 'gave moderator rights to',
  'member.revoke-moderator': 'took moderator rights from',
  'member.revoke-reset-link': 'withdrew a password reset link for',
  'member.reset-two-step': 'turned off two-step sign-in for',
  'group.create': 'created the group',
  'group.edit': 'renamed a group to',
  'group.delete': 'deleted the group',
  'group.add-member': 'added',
  'group.remove-member': 'removed',
  'invitation.create': 'made an invitation',
  'invitation.revoke': 'withdrew an invitation',
};

/** What joins the member to the subject, in the lines that name both. */
const JOINING_PHRASES: Partial<Record<AdminAction, string>> = {
  'group.add-member': 'to the group',
  'group.remove-member': 'from the group',
  'member.warn': 'with the words',
  'member.ban': 'with the reason',
  'member.purge': 'with the reason',
  'member.change-ban': 'with the reason',
};

/** The lines that link to their reply, since it is still there. */
const TO_A_REPLY: AdminAction[] = [
  'comment.edit',
  'comment.approve',
  'revision.hide',
  'revision.erase',
];

function Name({ children }: { children: ReactNode }): ReactElement {
  return <bdi className="font-medium text-ink">{children}</bdi>;
}

function doerOf({ admin, action }: LogEntry): ReactNode {
  if (admin) return <AuthorLink author={admin} />;
  return action === 'member.ban-ended' ? 'The forum' : 'The command line';
}

function objectOf({ action, member, postId, commentId, subject }: LogEntry): ReactNode {
  if (member) {
    return (
      <>
        <AuthorLink author={member} />
        {subject && action in JOINING_PHRASES && (
          <>
            {' '}
            {JOINING_PHRASES[action]} <Name>{subject}</Name>
          </>
        )}
      </>
    );
  }
  const name = subject ?? (postId && `post ${postId}`);
  if (!postId || action === 'post.delete' || action === 'post.erase') return <Name>{name}</Name>;
  return (
    <Link to={postPath(postId, TO_A_REPLY.includes(action) ? commentId : null)} className="link">
      <bdi>{name}</bdi>
    </Link>
  );
}

export function AdminLog(): ReactElement {
  return (
    <Card as="section">
      <CardHeader title="What Staff Did" />
      <PagedList
        name="log"
        read={fetchAdminLog}
        failure="Failed to load the log"
        empty={
          <EmptyState
            icon={ScrollText}
            title="Nothing yet"
            description="What admins and moderators do is recorded here."
          />
        }
      >
        {(entry) => (
          <Row actions={<RelativeTime date={entry.createdAt} className="text-xs text-muted" />}>
            <p className="text-muted">
              {doerOf(entry)} {PHRASES[entry.action]} {objectOf(entry)}
            </p>
            {entry.changes?.map((change) => (
              <p key={change} className="mt-1 text-xs text-muted">
                {change}
              </p>
            ))}
          </Row>
        )}
      </PagedList>
    </Card>
  );
}
