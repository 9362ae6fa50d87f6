import type { Revision, RevisionQuery, WritingRef } from '@common/schemas/revisions';
import type { Viewer } from '@api/access/viewer';
import { readInBatches } from '@api/db/by-size';
import { RevisionModel } from '@api/db/models/revision';
import type { Page } from '@api/http/paging';
import { presentRevisions } from './presenter';
import { currentVersion, locate } from './writing';

/** There is no limit to their number, so they are streamed. */
export async function listRevisions(
  viewer: Viewer,
  ref: WritingRef,
  query: RevisionQuery,
): Promise<Page<Revision, AsyncIterable<Revision[]>>> {
  const { place, writing } = await locate(viewer, ref);
  const current = await currentVersion(place);
  const total = current.number;
  const { limit = total, offset = 0, sortBy } = query;
  const isNewestFirst = sortBy === 'newest';
  // Numbers have no gaps, so a page is a range of them.
  const lowest = isNewestFirst ? total - offset - limit + 1 : offset + 1;
  const highest = lowest + limit - 1;

  async function* batches(): AsyncGenerator<Revision[]> {
    const newest = lowest <= total && total <= highest ? [current] : [];
    if (isNewestFirst) yield await presentRevisions(viewer, newest, writing);
    const earlier = readInBatches(
      RevisionModel,
      { ...place, number: { $gte: lowest, $lte: Math.min(highest, total - 1) } },
      { order: { number: isNewestFirst ? -1 : 1 } },
    );
    for await (const some of earlier) yield await presentRevisions(viewer, some, writing);
    if (!isNewestFirst) yield await presentRevisions(viewer, newest, writing);
  }
  const next = offset + limit < total ? { offset: offset + limit } : null;
  return { items: batches(), total, next };
}
