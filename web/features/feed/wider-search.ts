import { loadPosts } from '@web/data/api/posts';
import { isNarrowed, queryOf, UNFILTERED, type FeedView } from '@web/shared/paths/feed-view';
import type { Entry } from './listing';

const OFFERED = 5;

interface Widening {
  view: FeedView;
  where: string;
  /** The label of the link to the wider view. */
  action: string;
}

export interface WiderResults extends Widening {
  items: Entry[];
  total: number;
}

function widenings(narrow: FeedView): Widening[] {
  const allSections = { ...narrow, sectionId: undefined };
  const allPosts = { ...narrow, ...UNFILTERED };
  const bySection = {
    view: allSections,
    where: 'in other sections',
    action: 'Search All Sections',
  };
  const byAll = { view: allPosts, where: 'in other posts', action: 'Search All Posts' };
  return [...(narrow.sectionId ? [bySection] : []), ...(isNarrowed(allSections) ? [byAll] : [])];
}

/** Repeats a search that found nothing without its section, and then without any filter. */
export async function searchWider(narrow: FeedView): Promise<WiderResults | null> {
  for (const wider of widenings(narrow)) {
    const { items, total } = await loadPosts({ ...queryOf(wider.view), limit: OFFERED });
    if (total > 0) return { ...wider, items, total };
  }
  return null;
}
