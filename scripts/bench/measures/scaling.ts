import type { Post } from '@common/schemas/posts';
import { PostModel } from '@api/db/models/post';
import { TagModel } from '@api/db/models/tag';
import { cursorAfter, NEWEST_FIRST } from '@api/http/paging';
import { Client, ok } from '@api/testing/client';
import { SECTION } from '@api/testing/content';
import { searchQueries } from '../generator/queries';
import { costRow, factRow, figure, type Row } from '../report';
import type { Stage } from '../stage';
import { inRotation, percentile } from '../timing';
import { searchPath, timeReads, uncachedReader } from '../uncached';

const WARM_UP_READS = 30;
const READS = 41;
const SEARCHES = 340;

/** Milliseconds by measure. */
export type Timings = Map<string, number>;

async function uncachedPaths({
  posts,
  longThreadId,
  memberIds,
}: Stage): Promise<Record<string, string>> {
  const deep = await PostModel.find({ isHidden: false }, 'createdAt')
    .sort(NEWEST_FIRST)
    .skip(posts * 0.9)
    .limit(2)
    .lean();
  const tag = encodeURIComponent(
    (await TagModel.findOne().sort({ postCount: -1 }).orFail().lean()).name,
  );
  const sorts = ['latest', 'newest', 'popular', 'mostViews', 'mostReplies'];
  const lists: Record<string, string> = {
    ...Object.fromEntries(sorts.map((sort) => [`sortBy=${sort}`, `sortBy=${sort}`])),
    unanswered: 'unanswered=true',
    solved: 'solved=true',
    'a main section': `sectionId=${SECTION.ignition}`,
    'a subsection, by likes': `sectionId=${SECTION.scripting}&sortBy=popular`,
    'the commonest tag': `tag=${tag}`,
    'the commonest tag, unanswered': `tag=${tag}&unanswered=true`,
    'an author': `authorId=${inRotation(memberIds, 20)}`,
    'a page 90% deep, by cursor': `sortBy=newest&cursor=${String(cursorAfter(deep, 1)?.cursor)}`,
  };
  return {
    ...Object.fromEntries(
      Object.entries(lists).map(([name, query]) => [name, `/api/posts?${query}`]),
    ),
    'the end of a thread of 5,000': `/api/posts/${longThreadId}/comments?limit=50&after=4900`,
  };
}

/** Times one read after another, none of them served from the cache. */
export async function timeUncached(stage: Stage): Promise<Timings> {
  const reader = await uncachedReader(stage.server);
  const sample = (paths: string[]): Promise<number[]> => timeReads(reader, paths);

  const timings: Timings = new Map();
  const paths = Object.entries(await uncachedPaths(stage));
  for (const [, path] of paths) await sample(Array<string>(WARM_UP_READS).fill(path));
  for (const [name, path] of paths)
    timings.set(
      `Uncached: ${name}`,
      percentile(await sample(Array<string>(READS).fill(path)), 0.5),
    );

  const searches = (seed: number): string[] => searchQueries(SEARCHES, seed).map(searchPath);
  // Warms up with other searches than those that are timed.
  await sample(searches(1));
  const times = await sample(searches(2));
  return timings
    .set('Search, median', percentile(times, 0.5))
    .set('Search, p95', percentile(times, 0.95));
}

export function compareTimings(large: Timings, small: Timings): Row[] {
  const p95 = large.get('Search, p95') ?? NaN;
  return [
    ...[...large].map(([name, time]) =>
      costRow(name, [time, small.get(name) ?? NaN], 'ms', name.startsWith('Search') ? 4 : 2),
    ),
    factRow('Search, p95', figure(p95, 'ms'), '100 ms', p95 < 100),
  ];
}

export async function* measureOldest({ server, oldestPost }: Stage): AsyncGenerator<Row> {
  const path = searchPath(oldestPost.title);
  const found = await ok(new Client(server).get<Post[]>(path));
  const place = found.findIndex(({ id }) => id === oldestPost.id) + 1;
  const value = place > 0 ? `place ${place}` : 'not found';
  yield factRow('Search for the oldest thread’s title', value, 'place 1', place === 1);
}
