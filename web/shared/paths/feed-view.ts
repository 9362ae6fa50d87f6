import { isDay } from '@common/days';
import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import type { Post, PostQuery, PostSort } from '@common/schemas/posts';
import { countUnread } from '@common/unread';
import { currentUser } from '@web/data/session';

export const SORT_LABELS: Record<PostSort, string> = {
  latest: 'Latest Activity',
  newest: 'Newest',
  popular: 'Most Likes',
  mostViews: 'Most Views',
  mostReplies: 'Most Replies',
};

/** Each is named as its flag in the API. */
export const LIST_LABELS = {
  unread: 'Unread',
  watching: 'Watching',
  bookmarked: 'Bookmarks',
  mine: 'Mine',
  noReplies: 'No replies yet',
  muted: 'Muted',
} as const;
export type FeedList = keyof typeof LIST_LABELS;

export function needsMember(list: FeedList | undefined): boolean {
  return list !== undefined && list !== 'noReplies';
}

/** Which posts the feed shows. All of it lives in the address. */
export interface FeedView {
  list?: FeedList;
  tag?: string;
  sectionId?: number;
  authorId?: number;
  filter?: 'unanswered' | 'solved';
  /** Written on these days or between them. */
  from?: string;
  to?: string;
  /** Left out: by relevance in a search, else by latest activity. */
  sortBy?: PostSort;
  search?: string;
  page: number;
}

function positiveInteger(text: string | null): number | undefined {
  return text && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}

function asDay(text: string | null): string | undefined {
  return text && isDay(text) ? text.slice(0, 10) : undefined;
}

function asList(text: string | null): FeedList | undefined {
  return text && Object.hasOwn(LIST_LABELS, text) ? (text as FeedList) : undefined;
}

export function asSort(text: string | null): PostSort | undefined {
  return text && Object.hasOwn(SORT_LABELS, text) ? (text as PostSort) : undefined;
}

/** What makes no sense in an address is ignored. */
export function parseFeedView(query: string, tag?: string): FeedView {
  const params = new URLSearchParams(query);
  const filter = params.get('filter');
  const search = params.get('search');
  return {
    list: asList(params.get('list')),
    tag,
    sectionId: positiveInteger(params.get('sectionId')),
    authorId: positiveInteger(params.get('authorId')),
    from: asDay(params.get('from')),
    to: asDay(params.get('to')),
    filter: filter === 'unanswered' || filter === 'solved' ? filter : undefined,
    sortBy: asSort(params.get('sortBy')),
    search: search?.trim() ? search : undefined,
    page: positiveInteger(params.get('page')) ?? 1,
  };
}

/** The address of the view with some changes. Any change but of the page leads to page 1. */
export function feedPath(view: FeedView, changes: Partial<FeedView>): string {
  const { tag, page, ...rest } = { ...view, page: 1, ...changes };
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(rest)) if (value) params.set(name, String(value));
  if (page > 1) params.set('page', String(page));
  const path = tag ? `/tags/${encodeURIComponent(tag)}` : '/home';
  const query = params.toString();
  return query ? `${path}?${query}` : path;
}

export function queryOf({ list, filter, page, sortBy, ...view }: FeedView): PostQuery {
  return {
    ...view,
    ...(list && { [list]: true }),
    ...(filter && { [filter]: true }),
    sortBy: sortBy ?? (view.search ? undefined : 'latest'),
    offset: (page - 1) * LIMITS.pageSize,
  };
}

/** The changes that take every filter off a view. */
export const UNFILTERED: Partial<FeedView> = {
  list: undefined,
  sectionId: undefined,
  tag: undefined,
  authorId: undefined,
  filter: undefined,
  from: undefined,
  to: undefined,
};

/** Whether anything but its search text keeps some posts out of the view. */
export function isNarrowed({
  list,
  sectionId,
  tag,
  authorId,
  filter,
  from,
  to,
}: FeedView): boolean {
  return (list ?? sectionId ?? tag ?? authorId ?? filter ?? from ?? to) !== undefined;
}

/** Whether the view holds every post that fits it, with the latest on top. */
export function isByTime({ search, sortBy = 'latest' }: FeedView): boolean {
  return !search && (sortBy === 'latest' || sortBy === 'newest');
}

const IS_IN_LIST: Record<FeedList, (post: Post) => boolean | undefined> = {
  unread: (post) => countUnread(post) > 0,
  watching: (post) => post.isWatching,
  bookmarked: (post) => post.isBookmarked,
  mine: (post) => post.authorId === currentUser()?.id,
  noReplies: (post) => post.repliesCount === 0,
  muted: (post) => currentUser()?.mutedPostIds.includes(post.id),
};

/** As on the server, mutes hide nothing that the member looks for by name or keeps in a list. */
function isMutedIn(post: Post, { list, sectionId, authorId, search }: FeedView): boolean {
  const user = currentUser();
  if (!user || authorId || search || (needsMember(list) && list !== 'unread')) return false;
  if (user.mutedPostIds.includes(post.id)) return true;
  if (sectionId === post.sectionId || (list === 'unread' && post.isWatching)) return false;
  const places = [post.sectionId, post.section.parentId].filter((id) => id !== sectionId);
  return user.mutedSectionIds.some((id) => places.includes(id));
}

/** Whether a post belongs in the view. Only the server can judge a search. */
export function fitsView(post: Post, view: FeedView): boolean {
  const { tag, sectionId, authorId = post.authorId, filter } = view;
  const day = post.createdAt.slice(0, 10);
  if (authorId !== post.authorId || day < (view.from ?? day) || day > (view.to ?? day))
    return false;
  if ((view.list && !IS_IN_LIST[view.list](post)) || isMutedIn(post, view)) return false;
  if (sectionId && ![post.sectionId, post.section.parentId].includes(sectionId)) return false;
  if (tag && !post.tags.some(({ name }) => foldName(name) === foldName(tag))) return false;
  if (filter === 'unanswered' && post.isDuplicate) return false;
  return !filter || (post.isQuestion && post.hasAcceptedAnswer === (filter === 'solved'));
}
