import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { findShownIds } from './posts';
import { inSightFilter, type Sight } from './sight';

interface Records {
  schema: { paths: object };
  distinct: (field: string, filter: object) => PromiseLike<unknown[]>;
}

/**
 * Narrows a filter on records that hang off a thread or a section to those in sight. Only the
 * ids of their threads are read, and with nothing hidden there is no query.
 */
export async function whereInSight(sight: Sight, model: Records, filter: object): Promise<object> {
  const sections = inSightFilter(sight);
  if (!sections.sectionId) return filter;
  if ('sectionId' in model.schema.paths) return { $and: [filter, sections] };
  if (!('postId' in model.schema.paths)) return filter;

  const threads = (await model.distinct('postId', filter)) as (number | null)[];
  const postIds = threads.filter((id) => id !== null);
  const seen = await findShownIds(sight, postIds, true);
  const unseen = postIds.filter((id) => !seen.has(id));
  return unseen.length > 0 ? { $and: [filter, { postId: { $nin: unseen } }] } : filter;
}

/** Counts the posts or replies that are in sight and not deleted, by a numeric expression. */
export async function countWritings(
  sight: Sight,
  kind: 'posts' | 'comments',
  filter: object,
  by: string | object,
): Promise<Map<number, number>> {
  const model = kind === 'posts' ? PostModel : CommentModel;
  const $match = await whereInSight(sight, model, { ...filter, isHidden: false });
  const groups = await model.aggregate<{ _id: number; count: number }>([
    { $match },
    { $group: { _id: by, count: { $sum: 1 } } },
  ]);
  return new Map(groups.map(({ _id, count }) => [_id, count]));
}
