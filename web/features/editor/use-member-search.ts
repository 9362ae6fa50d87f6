import type { Author } from '@common/schemas/author';
import { searchMembers } from '@web/data/api/mentions';
import { useTypeahead } from '@web/shared/typeahead/use-typeahead';

const OPTIONS = { pauseMs: 120, keepsAnswer: true };
const MOST_SUGGESTIONS = 6;

interface Found {
  query: string;
  members: Author[];
}

async function find(query: string, signal: AbortSignal): Promise<Found> {
  return { query, members: await searchMembers(query, signal) };
}

/** Members who match what is typed, with those in the thread first. An empty query gives only those. */
export function useMemberSearch(query: string, inThread: Author[]): Author[] {
  const found = useTypeahead(query || null, find, OPTIONS) ?? { query: '', members: [] };

  const matches = ({ username }: Author): boolean =>
    username.toLowerCase().startsWith(query.toLowerCase());
  const near = inThread.filter(matches);
  // Until the new answer comes, show the members of the last answer who still match.
  const others = found.query === query ? found.members : found.members.filter(matches);
  const isNew = ({ id }: Author): boolean =>
    query !== '' && !near.some((member) => member.id === id);
  return [...near, ...others.filter(isNew)].slice(0, MOST_SUGGESTIONS);
}
