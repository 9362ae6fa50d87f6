import type { Author } from '@common/schemas/author';
import { Avatar } from '@web/ui/avatar';
import { RelativeTime } from '@web/ui/relative-time';
import { StaffMark } from '@web/ui/staff-mark';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function authorName({ username, firstName, lastName }: Author): string {
  return username ? `@${username}` : [firstName, lastName].filter(Boolean).join(' ');
}

export function AuthorLink({ author }: { author: Author }): ReactElement {
  return (
    <Link
      to={`/users/${author.id}`}
      dir="auto"
      className="min-w-0 truncate rounded leading-6 font-medium text-ink hover:underline"
    >
      {authorName(author)}
    </Link>
  );
}

interface BylineProps {
  record: { author: Author; createdAt: string };
  /** Follow the name. A phone has no room there, and shows them below it. */
  marks?: ReactNode;
  /** Follows the time. */
  note?: ReactNode;
  /** Stands at the far end. */
  children?: ReactNode;
}

/** Who wrote a post or reply, and when. */
export function Byline({ record, marks, note, children }: BylineProps): ReactElement {
  const { author, createdAt } = record;
  const title = [author.title, author.selfAppointedTitle].find(Boolean);
  return (
    <div className="flex items-center gap-3">
      <Avatar member={author} />
      <div className="min-w-0 flex-1 text-sm">
        <div className="flex items-center gap-2">
          <AuthorLink author={author} />
          <StaffMark isCompact member={author} />
          <span className="hidden sm:contents">{marks}</span>
          {title && (
            <span className="min-w-0 flex-1 truncate text-xs text-muted">
              <bdi>{title}</bdi>
            </span>
          )}
        </div>
        <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
          <span>
            <RelativeTime date={createdAt} />
            {note && <> · {note}</>}
          </span>
          <span className="contents sm:hidden">{marks}</span>
        </p>
      </div>
      {children}
    </div>
  );
}
