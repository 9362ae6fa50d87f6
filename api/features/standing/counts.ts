import type { SolutionsCount } from '@common/schemas/standing';
import type { Profile, ProfileDetails } from '@common/schemas/users';
import { loadReadership } from '@api/access/readership';
import type { Sight } from '@api/access/sight';
import { countCommentsBy, countSolutionsBy, type Counted } from '@api/access/standing';
import type { Reader } from '@api/access/viewer';
import { cachedById } from '@api/stream/cache';

// These count public sections alone, so they are the same for every reader and tell of nothing private.

function inPublic(
  count: (sight: Sight, memberIds: number[]) => Promise<Counted[]>,
): (memberIds: number[]) => Promise<Counted[]> {
  return async (memberIds) => count((await loadReadership()).sightOf(null), memberIds);
}

const repliesOf = cachedById('replies', inPublic(countCommentsBy));
const solutionsOf = cachedById('solutions', inPublic(countSolutionsBy));

export async function countSolutions(reader: Reader, ids: number[]): Promise<SolutionsCount[]> {
  const counts = await solutionsOf(reader, ids, (id) => `solutions:${id}`);
  return [...counts].map(([id, counted]) => ({ id, solutionsCount: counted?.count ?? 0 }));
}

/** Returns the function that completes the profiles of these members. */
export async function loadCounts(
  reader: Reader,
  ids: number[],
): Promise<(details: ProfileDetails) => Profile> {
  const [replies, solutions] = await Promise.all([
    repliesOf(reader, ids, () => 'reply-counts'),
    solutionsOf(reader, ids, (id) => `solutions:${id}`),
  ]);
  return (details) => ({
    ...details,
    repliesCount: replies.get(details.id)?.count ?? 0,
    solutionsCount: solutions.get(details.id)?.count ?? 0,
  });
}
