import { isolate } from '@common/direction';
import { plural } from '@common/numbers';
import type { Section } from '@common/schemas/sections';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useUser } from '@web/data/session';
import { openNewPost } from '@web/features/posts/new-post';
import { findSection } from '@web/features/sections/section-tree';
import { feedPath, isNarrowed, type FeedList, type FeedView } from '@web/shared/paths/feed-view';
import { Button, LinkButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { MessagesSquare, Plus, SearchX } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import { LIST_ICONS } from './feed-lists';
import { PostCard, PostCardSkeleton } from './post-card';
import { searchWider, type WiderResults } from './wider-search';

const EMPTY_LISTS: Record<FeedList, string> = {
  unread: 'You are all caught up. New replies in threads that you have opened or watch show here.',
  watching: 'Threads that you write in, or choose to watch, show here.',
  bookmarked: 'Bookmark a thread to find it here again.',
  mine: 'Threads that you start show here.',
  noReplies: 'Every thread here has a reply.',
  muted: 'Threads that you mute show here, and nowhere else in the feed.',
};

function explain({ page, search, filter, list }: FeedView): string {
  if (page > 1) return 'The list ends before this page.';
  if (search) {
    return `Nothing matches "${isolate(search)}". Try fewer words, or ask the question yourself.`;
  }
  if (filter) return `There are no ${filter === 'solved' ? 'answered' : filter} questions here.`;
  if (list) return EMPTY_LISTS[list];
  return 'Be the first to start a discussion here.';
}

/** Why nothing can be read or posted in this view, if that is so. */
function explainClosed(
  sections: Section[] | null,
  { sectionId }: FeedView,
  isMember: boolean,
): string | null {
  if (sections?.length === 0) {
    return isMember
      ? 'No section is open to you. Ask an admin for access.'
      : 'No section is open to guests. Sign in to see yours.';
  }
  if (!sections || !sectionId || findSection(sections, sectionId)) return null;
  return isMember
    ? 'The section is gone, or you may not have access.'
    : 'The section is gone, or you may need to sign in.';
}

function FoundElsewhere({ found }: { found: WiderResults }): ReactElement {
  const { items, total, view, where, action } = found;
  return (
    <>
      <Card className="flex flex-wrap items-center gap-3 px-4 py-3 sm:px-5">
        <div role="status" className="flex min-w-0 grow basis-64 gap-3">
          <SearchX aria-hidden className="mt-0.5 size-5 shrink-0 text-muted" />
          <div>
            <p className="font-semibold">No posts found here</p>
            <p className="text-sm text-muted">
              {plural(total, 'result')} {where}
              {total > items.length && `. These are the first ${items.length}`}.
            </p>
          </div>
        </div>
        <LinkButton size="sm" variant="primary" to={feedPath(view, {})}>
          {action}
        </LinkButton>
      </Card>
      {items.map(({ id, match }) => (
        <PostCard key={id} id={id} match={match} />
      ))}
    </>
  );
}

export function EmptyFeed({ view }: { view: FeedView }): ReactElement {
  const canWiden = view.page === 1 && view.search !== undefined && isNarrowed(view);
  const read = useCallback(() => searchWider(view), [view]);
  const { data: found, isLoading } = useLiveRead(canWiden ? read : null);
  const sections = useForum((state) => state.sections);
  const closed = explainClosed(sections, view, useUser() !== null);
  if (isLoading) return <PostCardSkeleton />;
  if (found) return <FoundElsewhere found={found} />;
  return (
    <Card>
      <EmptyState
        icon={view.search ? SearchX : view.list ? LIST_ICONS[view.list] : MessagesSquare}
        title="No posts found"
        description={closed ?? explain(view)}
      >
        {view.page > 1 && <LinkButton to={feedPath(view, {})}>First Page</LinkButton>}
        {/* A new post would not turn up in a list of what one has read or kept. */}
        {!closed && (!view.list || view.list === 'mine' || view.list === 'noReplies') && (
          <Button variant="primary" icon={Plus} onClick={openNewPost}>
            Create Post
          </Button>
        )}
      </EmptyState>
    </Card>
  );
}
