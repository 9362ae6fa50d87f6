import { useUser } from '@web/data/session';
import {
  feedPath,
  LIST_LABELS,
  needsMember,
  type FeedList,
  type FeedView,
} from '@web/shared/paths/feed-view';
import { formatCount } from '@web/ui/format';
import {
  BellOff,
  BellRing,
  Bookmark,
  Inbox,
  Lightbulb,
  MessageSquareDashed,
  MessagesSquare,
  Tags,
  UserRound,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';

export const LIST_ICONS: Record<FeedList, LucideIcon> = {
  unread: Inbox,
  watching: BellRing,
  bookmarked: Bookmark,
  mine: UserRound,
  noReplies: MessageSquareDashed,
  muted: BellOff,
};

/** A row in a wide screen's side column, and a tab in a narrow screen's strip. */
const LIST_ITEM =
  'flex h-8 shrink-0 items-center gap-2 rounded-md px-2 text-[0.8125rem] font-medium whitespace-nowrap -outline-offset-2 hover:bg-line/50 aria-expanded:bg-accent-soft aria-expanded:text-accent aria-[current]:bg-accent-soft aria-[current]:text-accent lg:text-sm';

interface ItemProps {
  to: string;
  icon: LucideIcon;
  isChosen?: boolean;
  children: ReactNode;
}

function Item({ to, icon: Icon, isChosen, children }: ItemProps): ReactElement {
  return (
    <Link to={to} aria-current={isChosen ? 'page' : undefined} className={LIST_ITEM}>
      <Icon aria-hidden className="size-4 max-lg:hidden" />
      {children}
    </Link>
  );
}

interface FeedListsProps {
  view: FeedView;
  unreadCount: number | undefined;
  /** Where suggested questions have no column of their own, a button here unfolds them. */
  suggestions?: { isShown: boolean; toggle: () => void };
}

export function FeedLists({ view, unreadCount = 0, suggestions }: FeedListsProps): ReactElement {
  const user = useUser();
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const chosen = strip.current?.querySelector<HTMLElement>('[aria-current]');
    if (!strip.current || !chosen) return;
    strip.current.scrollLeft =
      chosen.offsetLeft - (strip.current.clientWidth - chosen.offsetWidth) / 2;
  }, [view.list]);

  const item = (list: FeedList, extra?: ReactNode): ReactNode =>
    (user !== null || !needsMember(list)) && (
      <Item to={feedPath(view, { list })} icon={LIST_ICONS[list]} isChosen={view.list === list}>
        {LIST_LABELS[list]}
        {extra}
      </Item>
    );
  const count = unreadCount > 0 && (
    <span className="ml-auto min-w-5 rounded-full bg-accent px-1.5 text-center text-xs leading-5 text-on-accent tabular-nums max-lg:-ml-0.5">
      {' '}
      {formatCount(unreadCount)}
    </span>
  );

  return (
    <nav
      ref={strip}
      aria-label="Lists"
      className="relative flex [scrollbar-width:none] max-lg:-mx-4 max-lg:overflow-x-auto max-lg:px-4 lg:flex-col"
    >
      <Item to={feedPath(view, { list: undefined })} icon={MessagesSquare} isChosen={!view.list}>
        Everything
      </Item>
      {item('unread', count)}
      {item('watching')}
      {item('bookmarked')}
      {item('mine')}
      {item('noReplies')}
      {user && suggestions && (
        <button
          type="button"
          aria-expanded={suggestions.isShown}
          onClick={suggestions.toggle}
          className={LIST_ITEM}
        >
          <Lightbulb aria-hidden className="size-4 max-lg:hidden" />
          You could answer
        </button>
      )}
      {(view.list === 'muted' || Boolean(user?.mutedPostIds.length)) && item('muted')}
      <span className="m-1.5 border-l lg:mx-2 lg:border-t lg:border-l-0" />
      <Item to="/tags" icon={Tags}>
        All Tags
      </Item>
      <Item to="/solvers" icon={UsersRound}>
        Top Solvers
      </Item>
    </nav>
  );
}
