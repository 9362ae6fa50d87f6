import { LoadFailure } from '@web/shared/errors/load-failure';
import { feedPath } from '@web/shared/paths/feed-view';
import { IconButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { X } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useWatchedTags } from './use-watched-tags';

export function WatchedTags(): ReactElement {
  const { data: tags, error, reload, setWatched } = useWatchedTags();
  const heading = useRef<HTMLHeadingElement>(null);

  function drop(id: number): void {
    // The button is about to go, and would take the keyboard's place with it.
    heading.current?.focus();
    setWatched(id, false);
  }

  if (!tags && error)
    return <LoadFailure title="Failed to load the tags you watch" error={error} onRetry={reload} />;
  return (
    <Card as="section" className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-2.5 sm:px-5">
      <h2 ref={heading} tabIndex={-1} className="text-sm leading-8 font-semibold outline-none">
        Tags You Watch
      </h2>
      {tags?.length === 0 && (
        <p className="text-sm text-muted">None yet. Open a tag to watch its new posts.</p>
      )}
      <ul aria-label="Tags you watch" className="flex min-w-0 flex-wrap gap-1.5 empty:hidden">
        {tags?.map(({ id, name, color }) => (
          <li key={id} className="flex max-w-full items-center rounded-md border text-sm">
            <Link
              to={feedPath({ page: 1 }, { tag: name })}
              className="flex h-8 min-w-0 items-center gap-2 rounded-md pl-2.5 hover:underline"
            >
              <span className="size-1.5 shrink-0 rounded-full" style={{ backgroundColor: color }} />
              <bdi className="truncate font-medium">#{name}</bdi>
            </Link>
            <IconButton
              icon={X}
              size="sm"
              label={`Stop watching ${name}`}
              onClick={() => drop(id)}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}
