import { useMemo } from 'react';
import { useLocation, useMatch } from 'react-router-dom';
import { parseFeedView, type FeedView } from './feed-view';

/** The reader's choices in the feed, for links to build on. Other pages have none. */
export function useFeedView(): FeedView {
  const { search } = useLocation();
  const tag = useMatch('/tags/:name')?.params.name;
  const isFeed = useMatch('/home') !== null || tag !== undefined;
  const query = isFeed ? search : '';
  return useMemo(() => parseFeedView(query, tag), [query, tag]);
}
