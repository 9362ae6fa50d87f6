import { plural } from '@common/numbers';
import type { ManagedMember } from '@common/schemas/moderation';
import { AuthorLink } from '@web/features/posts/byline';
import { Avatar } from '@web/ui/avatar';
import { Badge } from '@web/ui/badge';
import { formatMoment } from '@web/ui/format';
import { RelativeTime } from '@web/ui/relative-time';
import { StaffMark } from '@web/ui/staff-mark';
import type { ReactElement, ReactNode } from 'react';

export function MemberRow({
  member,
  children,
}: {
  member: ManagedMember;
  /** What can be done to them. */
  children: ReactNode;
}): ReactElement {
  const { ban } = member;
  return (
    <li className="flex items-center gap-3 px-4 py-3 text-sm sm:px-5">
      <Avatar member={member} />
      <div className="min-w-0 flex-1 items-center gap-6 md:flex">
        <div className="min-w-0 flex-1">
          <p className="flex flex-wrap items-center gap-x-2">
            <AuthorLink author={member} />
            <StaffMark member={member} />
            {member.isBanned && <Badge tone="danger">Banned</Badge>}
            {member.isPurging && <Badge tone="warning">Purging</Badge>}
            {member.hasTwoStep && <Badge>Two-step</Badge>}
            {member.isNewcomer && <Badge>Newcomer</Badge>}
            {member.isImported && <Badge>Imported</Badge>}
          </p>
          <p className="text-xs wrap-anywhere text-muted">{member.email}</p>
          {ban && (ban.until ?? ban.reason) && (
            <p className="text-xs wrap-anywhere text-muted">
              Banned{ban.until && ` until ${formatMoment(ban.until)}`}
              {ban.reason && (
                <>
                  : <bdi>{ban.reason}</bdi>
                </>
              )}
            </p>
          )}
        </div>
        <p className="text-xs leading-5 text-muted">
          {plural(member.postCount, 'post')} · {plural(member.replyCount, 'reply', 'replies')} ·
          joined <RelativeTime date={member.createdAt} className="whitespace-nowrap" />
        </p>
      </div>
      <div className="min-w-8 shrink-0">{children}</div>
    </li>
  );
}
