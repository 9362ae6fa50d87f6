import { directionOf } from '@common/direction';
import type { Author } from '@common/schemas/author';
import { AuthorLink } from '@web/features/posts/byline';
import { postPath } from '@web/shared/paths/post-path';
import { StaffMark } from '@web/ui/staff-mark';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface QuotedWritingProps {
  writing: { author: Author; postId: number; commentId: number | null; excerpt: string };
  /** The thread's. */
  title: string;
}

/** The post or reply that a row of a queue is about. */
export function QuotedWriting({ writing, title }: QuotedWritingProps): ReactElement {
  const { author, postId, commentId, excerpt } = writing;
  return (
    <blockquote className="mt-2 border-l-2 pl-3 text-muted">
      <p>
        <AuthorLink author={author} /> <StaffMark member={author} />{' '}
        {commentId ? 'replied to' : 'posted'}{' '}
        <Link to={postPath(postId, commentId)} dir={directionOf(title)} className="link">
          {title}
        </Link>
      </p>
      <p dir={directionOf(excerpt)} className="line-clamp-3">
        {excerpt}
      </p>
    </blockquote>
  );
}
