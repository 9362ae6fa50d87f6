import { clsx } from 'clsx';
import { CornerDownRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { directionOf } from '@common/direction';
import type { SearchMatch } from '@common/schemas/posts';

/** The passage that a search matched, with the matching words marked. */
export function SearchSnippet({ match }: { match: SearchMatch }): ReactElement {
  const dir = directionOf(match.snippet.map(({ text }) => text).join(''));
  return (
    <p dir={dir} className="line-clamp-3 text-sm wrap-anywhere text-muted">
      {(match.commentId !== null || match.duplicate) && (
        <span className="font-medium text-ink">
          <CornerDownRight
            aria-hidden
            className={clsx(
              'me-1 inline size-3.5 align-[-0.125em]',
              dir === 'rtl' && '-scale-x-100',
            )}
          />
          <bdi>{match.duplicate ? 'In a duplicate' : 'In a reply'}</bdi>:{' '}
        </span>
      )}
      {match.snippet.map(({ text, isMatch }, at) =>
        isMatch ? (
          <mark key={at} className="rounded-xs bg-accent-soft font-semibold text-ink">
            {text}
          </mark>
        ) : (
          text
        ),
      )}
    </p>
  );
}
