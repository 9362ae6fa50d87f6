import { can } from '@common/abilities';
import { plural } from '@common/numbers';
import type { CountedTag, TagQuery } from '@common/schemas/tags';
import { fetchTags } from '@web/data/api/tags';
import { useEntryState } from '@web/data/entry-memory';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useUser } from '@web/data/session';
import { usePaced } from '@web/features/feed/use-paced';
import { PagedRows } from '@web/shared/lists/paged-rows';
import { feedPath } from '@web/shared/paths/feed-view';
import { Badge } from '@web/ui/badge';
import { IconButton } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { lazyDialog } from '@web/ui/lazy-named';
import { Pencil, Tag } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';

const RetagDialog = lazyDialog('RetagDialog', () => import('./retag-dialog'));

const PAGE_SIZE = 48;

function TagCell({ tag, onEdit }: { tag: CountedTag; onEdit?: () => void }): ReactElement {
  const { name, color, postCount, isLeaving } = tag;
  return (
    <li className="flex min-w-0 items-center">
      <Link
        to={feedPath({ page: 1 }, { tag: name })}
        className="flex min-h-10 min-w-0 flex-1 items-center gap-2 rounded-md px-2 py-1 text-sm hover:bg-sunken"
      >
        <span className="size-1.5 shrink-0 rounded-full" style={{ backgroundColor: color }} />
        <bdi className="font-medium wrap-anywhere">#{name}</bdi>{' '}
        <span className="ml-auto shrink-0 text-xs text-muted tabular-nums">
          {plural(postCount, 'post')}
        </span>
      </Link>
      {isLeaving && <Badge tone="warning">Moving</Badge>}
      {!isLeaving && onEdit && (
        <IconButton icon={Pencil} size="sm" label={`Rename or merge ${name}`} onClick={onEdit} />
      )}
    </li>
  );
}

/** Give it a `key` of its selection, so that another one starts at its first page. */
export function TagGrid({ search, sortBy }: Pick<TagQuery, 'search' | 'sortBy'>): ReactElement {
  const mayEdit = can(useUser(), 'tag.manage');
  const [edited, setEdited] = useState<CountedTag>();
  const [offset, setOffset] = useEntryState(`offset in tags ${sortBy} ${search}`, 0);
  const read = useCallback(
    () => fetchTags({ search, sortBy, limit: PAGE_SIZE, offset }),
    [search, sortBy, offset],
  );
  const live = useLiveRead(read, { room: 'feed' });
  // The totals are sent whenever a tag's count changes.
  useLiveEvent('stats', usePaced(live.reload));

  function turnTo(next: number): void {
    setOffset(next);
    window.scrollTo(0, 0);
  }

  return (
    <>
      <PagedRows
        live={live}
        paging={{ size: PAGE_SIZE, offset, setOffset: turnTo }}
        className="grid grid-cols-1 gap-x-8 p-2 sm:grid-cols-2 sm:p-3 lg:grid-cols-3"
        failure="Failed to load tags"
        empty={
          <EmptyState
            icon={Tag}
            title={search ? 'No tags found' : 'No tags yet'}
            description={search ? 'Try a shorter part of the name.' : 'They come with posts.'}
          />
        }
      >
        {(tag) => <TagCell tag={tag} onEdit={mayEdit ? () => setEdited(tag) : undefined} />}
      </PagedRows>
      {mayEdit && edited && (
        <RetagDialog tag={edited} onSaved={live.reload} onClose={() => setEdited(undefined)} />
      )}
    </>
  );
}
