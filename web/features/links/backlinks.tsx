import { LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import { fetchBacklinks } from '@web/data/api/thread-links';
import { useEntryState } from '@web/data/entry-memory';
import { useLiveRead } from '@web/data/live/use-live-read';
import { postPath } from '@web/shared/paths/post-path';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { useCallback, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { HeadingLine } from './heading-line';

const SHOWN_AT_FIRST = 5;

/** The threads that link to this one, and its duplicates. With none, it shows nothing. */
export function Backlinks({ postId }: { postId: number }): ReactElement | null {
  const read = useCallback(() => fetchBacklinks(postId), [postId]);
  const { data: all = [] } = useLiveRead(read, {
    room: postRoom(postId),
    rereadOn: ['links:changed'],
  });
  const [isOpen, setIsOpen] = useEntryState('all backlinks', false);
  if (all.length === 0) return null;
  return (
    <Card as="nav" aria-label="Linked from">
      <CardHeader title="Linked from" />
      <ul className="divide-y px-4 py-1 sm:px-5">
        {(isOpen ? all : all.slice(0, SHOWN_AT_FIRST)).map((thread) => (
          <li key={thread.id}>
            <Link to={postPath(thread.id, thread.commentId)} className="group flex py-2">
              <HeadingLine thread={thread} />
            </Link>
          </li>
        ))}
      </ul>
      {all.length > SHOWN_AT_FIRST && (
        <div className="border-t px-4 py-2 sm:px-5">
          <Button size="sm" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            {isOpen
              ? 'Show Fewer'
              : `Show ${all.length < LIMITS.backlinks ? 'All' : 'the Newest'} ${all.length}`}
          </Button>
        </div>
      )}
    </Card>
  );
}
