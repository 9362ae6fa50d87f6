import { LIMITS } from '@common/limits';
import type { SolvedTag, Solver, SolverQuery } from '@common/schemas/standing';
import { rankSolvedTags, rankSolvers } from '@api/access/standing';
import type { Reader } from '@api/access/viewer';
import { TagModel } from '@api/db/models/tag';
import { loadAuthors } from '@api/features/members/authors';
import { cachedSections, familyOf } from '@api/features/sections/queries';
import { spellingFor } from '@api/features/tags/names';
import { cached } from '@api/stream/cache';

export const MOST_SOLVED_TAGS = 8;

export function listSolvedTags(reader: Reader, memberId: number): Promise<SolvedTag[]> {
  const { sight } = reader;
  return cached([`solutions:${memberId}`, 'tag-counts', 'tag-names'], 'tags', reader, async () => {
    const ranked = await rankSolvedTags(sight, memberId, MOST_SOLVED_TAGS);
    const tags = await TagModel.find({ _id: { $in: ranked.map(({ _id }) => _id) } }).lean();
    return ranked.flatMap(({ _id: id, count: solutionsCount }) => {
      const tag = tags.find(({ _id }) => _id === id);
      return tag ? { id, name: spellingFor(sight, tag), color: tag.color, solutionsCount } : [];
    });
  });
}

function startOfMonth(): Date {
  const now = new Date();
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth()));
}

export async function listSolvers(
  reader: Reader,
  { period, sectionId, limit = LIMITS.pageSize }: SolverQuery,
): Promise<Solver[]> {
  const family = sectionId && familyOf(sectionId, await cachedSections(reader));
  const filter = {
    ...(family && { sectionId: { $in: family.map(({ _id }) => _id) } }),
    ...(period === 'month' && { solvedAt: { $gte: startOfMonth() } }),
  };
  return cached('solvers', JSON.stringify([filter, limit]), reader, async () => {
    const ranked = await rankSolvers(reader.sight, filter, limit);
    const memberOf = await loadAuthors(ranked.map(({ _id }) => _id));
    return ranked.map(({ _id, count }) => ({ member: memberOf(_id), solutionsCount: count }));
  });
}
