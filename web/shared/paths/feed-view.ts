import { isDay } from '@common/days';
import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import type { Post, PostQuery, PostSort } from '@common/schemas/posts';

export const SORT_LABELS: Record<PostSort, string> = {
  latest: 'Latest Activity',
  newest: 'Newest',
  popular: 'Most Likes',
  mostViews: 'Most Views',
  mostReplies: 'Most Replies',
};

/** Which posts the feed shows. All of it lives in the address. */
export interface FeedView {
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

export function asSort(text: string | null): PostSort | undefined {
  return text && Object.hasOwn(SORT_LABELS, text) ? (text as PostSort) : undefined;
}

/** What makes no sense in an address is ignored. */
export function parseFeedView(query: string, tag?: string): FeedView {
  const params = new URLSearchParams(query);
  const filter = params.get('filter');
  const search = params.get('search');
  return {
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

export function queryOf({ filter, page, sortBy, ...view }: FeedView): PostQuery {
  return {
    ...view,
    ...(filter && { [filter]: true }),
    sortBy: sortBy ?? (view.search ? undefined : 'latest'),
    offset: (page - 1) * LIMITS.pageSize,
  };
}

/** The changes that take every filter off a view. */
export const UNFILTERED: Partial<FeedView> = {
  sectionId: undefined,
  tag: undefined,
  authorId: undefined,
  filter: undefined,
  from: undefined,
  to: undefined,
};

/** Whether anything but its search text keeps some posts out of the view. */
export function isNarrowed({ sectionId, tag, authorId, filter, from, to }: FeedView): boolean {
  return (sectionId ?? tag ?? authorId ?? filter ?? from ?? to) !== undefined;
}

/** Whether the view holds every post that fits it, with the latest on top. */
export function isByTime({ search, sortBy = 'latest' }: FeedView): boolean {
  return !search && (sortBy === 'latest' || sortBy === 'newest');
}

/** Whether a post is in the view's section, tag and filter. Only the server can judge a search. */
export function fitsView(post: Post, view: FeedView): boolean {
  const { tag, sectionId, authorId = post.authorId, filter } = view;
  const day = post.createdAt.slice(0, 10);
  if (authorId !== post.authorId || day < (view.from ?? day) || day > (view.to ?? day))
    return false;
  if (sectionId && ![post.sectionId, post.section.parentId].includes(sectionId)) return false;
  if (tag && !post.tags.some(({ name }) => foldName(name) === foldName(tag))) return false;
  if (filter === 'unanswered' && post.isDuplicate) return false;
  return !filter || (post.isQuestion && post.hasAcceptedAnswer === (filter === 'solved'));
}
