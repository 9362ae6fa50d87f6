import type { Tag } from '@common/schemas/posts';
import { feedPath } from '@web/shared/paths/feed-view';
import { useFeedView } from '@web/shared/paths/use-feed-view';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

/** A tag's colour goes in a dot: as text, few colours are readable in both themes. */
export function TagList({
  tags,
}: {
  tags: (Tag & { solutionsCount?: number })[];
}): ReactElement | null {
  const view = useFeedView();
  if (tags.length === 0) return null;
  return (
    <ul aria-label="Tags" className="flex min-w-0 flex-wrap gap-1.5">
      {tags.map(({ id, name, color, solutionsCount }) => (
        <li key={id} className="max-w-full">
          <Link
            to={feedPath(view, { tag: name })}
            className="flex h-6 items-center gap-1.5 rounded-full border px-2 text-xs text-muted hover:border-line-strong hover:text-ink"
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
