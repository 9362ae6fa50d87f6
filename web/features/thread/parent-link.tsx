import { isolate } from '@common/direction';
import { useForum } from '@web/data/forum-store';
import { authorName } from '@web/features/posts/byline';
import { postPath } from '@web/shared/paths/post-path';
import { CornerLeftUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface ParentLinkProps {
  postId: number;
  parentId: number;
}

/** Names the reply that another answers. It shows none of its text, which may be deleted later. */
export function ParentLink({ postId, parentId }: ParentLinkProps): ReactElement {
  const name = useForum(({ comments }) => {
    const parent = comments[parentId];
    return parent && `${isolate(authorName(parent.author))}, #${parent.position}`;
  });
  const isDeleted = useForum(({ deletedComments }) => parentId in deletedComments) && !name;
  return (
    <p className="flex items-center gap-1.5 text-xs leading-6 text-muted">
      <CornerLeftUp aria-hidden className="size-3.5 shrink-0" />
      {isDeleted ? (
        'In reply to a deleted reply'
      ) : (
        <Link
          to={postPath(postId, parentId)}
          className="truncate rounded hover:text-ink hover:underline"
        >
          In reply to {name ?? 'an earlier reply'}
        </Link>
      )}
    </p>
  );
}
