import { feedPath } from '@web/shared/paths/feed-view';
import { useFeedView } from '@web/shared/paths/use-feed-view';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

interface SearchText {
  text: string;
  setText: (text: string) => void;
  submit: () => void;
  clear: () => void;
}

/** The text of a search box. It is reset to the search in the address whenever that changes. */
export function useSearchText(): SearchText {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const view = useFeedView();
  const searched = view.search ?? '';

  const [text, setText] = useState(searched);
  const place = `${pathname}?${searched}`;
  const [shownPlace, setShownPlace] = useState(place);
  if (shownPlace !== place) {
    setShownPlace(place);
    setText(searched);
  }

  /** A first search keeps the feed's filters, but leaves a list such as Unread, and sorts by relevance. */
  function searchFor(value: string): void {
    const sortBy = view.sortBy === 'latest' && !searched ? undefined : view.sortBy;
    const list = searched ? view.list : undefined;
    void navigate(feedPath(view, { search: value.trim() ? value : undefined, sortBy, list }));
  }

  return {
    text,
    setText,
    submit: () => searchFor(text),
    clear() {
      setText('');
      if (searched) searchFor('');
    },
  };
}
