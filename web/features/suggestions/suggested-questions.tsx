import { directionOf, isolate } from '@common/direction';
import { isPostGone } from '@common/live/state';
import type { Post } from '@common/schemas/posts';
import type { Reason, SuggestedPost } from '@common/schemas/suggestions';
import { loadSuggestions } from '@web/data/api/suggestions';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useListedPosts } from '@web/data/use-listed-posts';
import { PrivateMark } from '@web/features/sections/privacy';
import { postPath } from '@web/shared/paths/post-path';
import { Card } from '@web/ui/card';
import { Skeleton } from '@web/ui/skeleton';
import { useId, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useShallow } from 'zustand/react/shallow';

const SHOWN = 5;
/** A title in a reason is cut, so that the words after it still show in a narrow column. */
const LONGEST_SUBJECT = 44;

function shorten(text: string): string {
  const characters = Array.from(text);
  if (characters.length <= LONGEST_SUBJECT) return text;
  return `${characters
    .slice(0, LONGEST_SUBJECT)
    .join('')
    .replace(/,?\s+\S*$/, '')}…`;
}

function explain({ kind, subject }: Reason): string {
  if (kind === 'tag') return `You watch ${isolate(`#${subject}`)}`;
  const short = isolate(shorten(subject));
  if (kind === 'expertise') return `Your profile lists ${short}`;
  return `Like “${short}”, which you ${kind === 'solved' ? 'solved' : 'replied to'}`;
}

const isOpen = (post: Post): boolean =>
  post.isQuestion && !post.hasAcceptedAnswer && !post.isLocked && !post.isDuplicate;

function Questions({ suggestions }: { suggestions: SuggestedPost[] }): ReactElement {
  // A reason goes with the thread that it names.
  const standing = useForum(
    useShallow((state) =>
      suggestions.filter(({ reason }) => !reason.postId || !isPostGone(state, reason.postId)),
    ),
  );
  const reasons = new Map(standing.map(({ id, reason }) => [id, explain(reason)]));
  const posts = useListedPosts(standing).filter(isOpen).slice(0, SHOWN);

  if (posts.length === 0) {
    return (
      <p className="py-2 text-xs text-muted">
        None now.{' '}
        <Link to="/tags" className="link">
          Watch tags
        </Link>{' '}
        or{' '}
        <Link to="/profile" className="link">
          list your expertise
        </Link>{' '}
        to get some.
      </p>
    );
  }
  return (
    <ul className="divide-y">
      {posts.map(({ id, title, sectionId }) => (
        <li key={id}>
          <Link to={postPath(id)} className="group block py-2 wrap-anywhere">
            <span
              dir={directionOf(title)}
              className="line-clamp-2 text-sm group-hover:text-accent group-hover:underline"
            >
              <PrivateMark sectionId={sectionId} className="me-1 align-[-0.125em]" />
              {title}
            </span>
            <span className="mt-0.5 block text-xs text-muted">{reasons.get(id)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** For members. More are read than shown, so that one can take the place of another that is answered. */
export function SuggestedQuestions(): ReactElement {
  const headingId = useId();
  const { data, isLoading, reload } = useLiveRead(loadSuggestions, {
    room: 'feed',
    rereadOn: ['account:changed', 'watched-tags:changed'],
  });
  return (
    <Card as="section" aria-labelledby={headingId} aria-busy={isLoading}>
      <h2 id={headingId} className="px-4 pt-3.5 text-sm font-semibold">
        Questions you could answer
      </h2>
      <div className="px-4 pb-1.5">
        {data && <Questions suggestions={data} />}
        {isLoading && [0, 1, 2].map((row) => <Skeleton key={row} className="my-3 h-14" />)}
        {!data && !isLoading && (
          <p className="py-2 text-xs text-muted">
            These could not be loaded.{' '}
            <button type="button" className="link" onClick={reload}>
              Try again
            </button>
          </p>
        )}
      </div>
    </Card>
  );
}
