import { useEffect, useState } from 'react';
import type { Profile } from '@common/schemas/users';
import { searchMembers } from '@web/data/api/mentions';

const TYPING_PAUSE_MS = 120;
const MOST_SUGGESTIONS = 6;

/** Members who match what is being typed. While the answer is on its way, those who still do. */
export function useMemberSearch(query: string): Profile[] {
  const [found, setFound] = useState({ query: '', members: [] as Profile[] });

  useEffect(() => {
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

  const stillMatches = ({ username }: Profile): boolean =>
    found.query === query || username.toLowerCase().startsWith(query.toLowerCase());
  return found.members.filter(stillMatches).slice(0, MOST_SUGGESTIONS);
}
