import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

const FEED = '/home';

interface SearchText {
  text: string;
  setText: (text: string) => void;
  submit: () => void;
  clear: () => void;
}

/** The text of a search box. It follows the feed's address, where a search lives. */
export function useSearchText(): SearchText {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const params = new URLSearchParams(pathname === FEED ? search : '');
  const searched = params.get('search') ?? '';

  const [text, setText] = useState(searched);
  const place = `${pathname}?${searched}`;
  const [shownPlace, setShownPlace] = useState(place);
  if (shownPlace !== place) {
    setShownPlace(place);
    setText(searched);
  }

  /** The section and the filter stay; the page and the sort start again, by relevance. */
  function searchFor(value: string): void {
    for (const name of ['search', 'page', 'sortBy']) params.delete(name);
    if (value.trim()) params.set('search', value);
    void navigate({ pathname: FEED, search: params.toString() });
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
