import { useEffect, useState } from 'react';
import type { Author } from '@common/schemas/author';
import { searchMembers } from '@web/data/api/mentions';

const TYPING_PAUSE_MS = 120;
const MOST_SUGGESTIONS = 6;

/** Members who match what is being typed, the thread's own first. Nothing typed matches only them. */
export function useMemberSearch(query: string, inThread: Author[]): Author[] {
  const [found, setFound] = useState({ query: '', members: [] as Author[] });

  useEffect(() => {
    if (!query) return;
    const request = new AbortController();
    const timer = setTimeout(() => {
      searchMembers(query, request.signal).then(
        (members) => setFound({ query, members }),
        // Without suggestions, the name can still be typed in full.
        () => undefined,
      );
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [query]);

  const matches = ({ username }: Author): boolean =>
    username.toLowerCase().startsWith(query.toLowerCase());
  const near = inThread.filter(matches);
  // While the answer is on its way, those of the last answer who still match.
  const others = found.query === query ? found.members : found.members.filter(matches);
  const isNew = ({ id }: Author): boolean =>
    query !== '' && !near.some((member) => member.id === id);
  return [...near, ...others.filter(isNew)].slice(0, MOST_SUGGESTIONS);
}
