import { fetchOwnHeld } from '@web/data/api/review';
import { useLiveRead } from '@web/data/live/use-live-read';
import { postPath } from '@web/shared/paths/post-path';
import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

/** Held writing is in no list, so this is how a member finds theirs again. */
export function OwnHeld(): ReactElement | null {
  const { data } = useLiveRead(fetchOwnHeld, { rereadOn: ['held:changed'] });
  if (!data?.total) return null;
  const { items, total } = data;
  return (
    <section
      aria-label="Waiting for review"
      className="flex gap-2 rounded-lg bg-warning-soft px-4 py-3 text-sm text-warning"
    >
      <Hourglass aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0">
        <p>
          <strong className="font-semibold">Waiting for review.</strong> Only you and the staff can
          see:
        </p>
        <ul>
          {items.map(({ type, id, postId, commentId, title }) => (
            <li key={`${type} ${id}`} className="truncate leading-6">
              {type === 'comment' && 'Your reply in '}
              <Link to={postPath(postId, commentId)} className="underline">
                <bdi>{title}</bdi>
              </Link>
            </li>
          ))}
          {total > items.length && <li className="leading-6">and {total - items.length} more</li>}
        </ul>
      </div>
    </section>
  );
}
