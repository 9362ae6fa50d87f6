import { plural } from '@common/numbers';
import { useId, type ReactElement } from 'react';
import { fetchSimilarPosts } from '@web/data/api/search';
import { useListedPosts } from '@web/data/use-listed-posts';
import { ThreadLinks } from './thread-links';
import { useTypeahead } from '@web/shared/typeahead/use-typeahead';

const SHORTEST_TITLE = 2;

/** Threads like the title being typed. They open in a new tab, so that the draft stays in view. */
export function SimilarThreads({ title }: { title: string }): ReactElement {
  const headingId = useId();
  const text = title.trim();
  const found = useTypeahead(text.length >= SHORTEST_TITLE ? text : null, fetchSimilarPosts);
  const posts = useListedPosts(found);
  return (
    <>
      <p role="status" className="sr-only">
        {posts.length > 0 && plural(posts.length, 'similar thread')}
      </p>
      {posts.length > 0 && (
        <section aria-labelledby={headingId} className="rounded-md border bg-canvas px-3 pt-2">
          <h3 id={headingId} className="text-xs font-semibold text-muted">
            Similar threads
          </h3>
          <ThreadLinks posts={posts} opensNewTab />
        </section>
      )}
    </>
  );
}
