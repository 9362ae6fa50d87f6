import type {
  MemberComment,
  SolutionsCount,
  SolvedTag,
  Solver,
  SolverQuery,
} from '@common/schemas/standing';
import { http, type Page } from '../http';
import { fetchFirst } from '../paging';

export function fetchCommentsBy(
  id: number,
  accepted: boolean,
  count: number,
): Promise<Page<MemberComment>> {
  return fetchFirst(`/api/users/${id}/comments${accepted ? '?accepted=true' : ''}`, count);
}

export function fetchSolvedTags(id: number): Promise<SolvedTag[]> {
  return http.get(`/api/users/${id}/solved-tags`);
}

export function fetchSolvers(query: SolverQuery): Promise<Solver[]> {
  return http.get('/api/solvers', { query });
}

export function fetchSolutionsCounts(ids: number[]): Promise<SolutionsCount[]> {
  return http.get('/api/solvers/counts', { query: { ids: ids.join() } });
}
