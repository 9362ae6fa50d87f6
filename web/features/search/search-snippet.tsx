import { CornerDownRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SearchMatch } from '@common/schemas/posts';

/** The passage that a search matched, with the matching words marked. */
export function SearchSnippet({ match }: { match: SearchMatch }): ReactElement {
  return (
    <p className="line-clamp-3 text-sm wrap-anywhere text-muted">
      {match.commentId !== null && (
        <span className="font-medium text-ink">
          <CornerDownRight aria-hidden className="mr-1 inline size-3.5 align-[-0.125em]" />
          In a reply:{' '}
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
