import { SearchEntryModel } from '@api/db/models/search-entry';
import type { Viewer } from '@api/http/viewer';
import { cached } from '@api/realtime/cache';
import { loadPostSummary } from '../posts/queries/get-post';
import { mostPromising } from './engine/candidates';
import { applyFilter, scopeOf } from './engine/filters';
import { gather } from './engine/gather';
import { parseQuery } from './engine/query';
import { rank } from './engine/rank';
import { scoringOf, type Emphasis } from './engine/scoring';
import { readThreads } from './engine/threads';
import { openingId } from './entries';

// Two people rarely ask one question in the same words, so any word counts, in any of its forms.
const EMPHASIS: Emphasis = {
  title: 1,
  tags: 1,
  opening: 1,
  replies: 0.75,
  compound: 1,
  strictness: 0.3,
};
const CONSIDERED = 80;
const SCORED = 40;
const RELATED = 5;
const VISIBLE = { isDeleted: false } as const;

/** The ids of the threads that are most like a text, best first. */
export async function findSimilar(text: string, limit: number): Promise<number[]> {
  const query = parseQuery(text.replace(/["“”„«»]/g, ' '));
  if (query.words.length === 0) return [];

  const gathered = await gather(query, await scopeOf(VISIBLE), 'any');
  const { candidates, weights } = gathered;
  const allowed = await applyFilter(mostPromising(candidates, weights, CONSIDERED), VISIBLE);
  const threads = await readThreads(allowed.slice(0, SCORED), gathered);
  return rank(threads, allowed, query, scoringOf(threads, weights, EMPHASIS))
    .slice(0, limit)
    .map((thread) => thread.postId);
}

/** Finding them is a whole search, so readers of a thread share the answer. */
export async function findRelated(viewer: Viewer | null, postId: number): Promise<number[]> {
  const { title } = await loadPostSummary(postId);
  return cached('subjects', `related ${postId}`, viewer, async () => {
    const entry = await SearchEntryModel.findById(openingId(postId), 'tags').lean();
    const ids = await findSimilar([title, ...(entry?.tags ?? [])].join(', '), RELATED + 1);
    return ids.filter((id) => id !== postId).slice(0, RELATED);
  });
}
