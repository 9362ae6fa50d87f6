import type { Tag } from '@common/schemas/posts';
import { feedPath } from '@web/shared/paths/feed-view';
import { useFeedView } from '@web/shared/paths/use-feed-view';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface TagListProps {
  tags: (Tag & { solutionsCount?: number })[];
  /** With no outline, for a list of threads. */
  isQuiet?: boolean;
}

/** A tag's colour goes in a dot: as text, few colours are readable in both themes. */
export function TagList({ tags, isQuiet = false }: TagListProps): ReactElement | null {
  const view = useFeedView();
  if (tags.length === 0) return null;
  return (
    <ul
      aria-label="Tags"
      className={clsx('flex min-w-0 flex-wrap', isQuiet ? 'gap-x-2' : 'gap-1.5')}
    >
      {tags.map(({ id, name, color, solutionsCount }) => (
        <li key={id} className="max-w-full">
          <Link
            to={feedPath(view, { tag: name })}
            className={clsx(
              'flex h-6 items-center rounded-full text-xs text-muted hover:text-ink',
              isQuiet ? 'gap-1 hover:underline' : 'gap-1.5 border px-2 hover:border-line-strong',
            )}
          >
            <span className="size-1.5 shrink-0 rounded-full" style={{ backgroundColor: color }} />
            <span dir="auto" className="truncate">
              #{name}
            </span>
            {solutionsCount && <span className="font-medium text-ink">{solutionsCount}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
