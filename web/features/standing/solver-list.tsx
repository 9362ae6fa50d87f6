import type { Solver } from '@common/schemas/standing';
import { AuthorLink } from '@web/features/posts/byline';
import { solutionsPath } from '@web/shared/paths/solutions-path';
import { Avatar } from '@web/ui/avatar';
import { StaffMark } from '@web/ui/staff-mark';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Solutions } from './author-marks';

function SolverRow({ solver, place }: { solver: Solver; place: number }): ReactElement {
  const { member, solutionsCount } = solver;
  const title = [member.title, member.selfAppointedTitle].find(Boolean);
  return (
    <li data-row={member.id} className="flex items-center gap-3 px-4 py-2.5 text-sm sm:px-5">
      <span className="w-5 shrink-0 text-center text-muted tabular-nums">{place}</span>
      <Avatar member={member} />
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2">
          <AuthorLink author={member} />
          <StaffMark isCompact member={member} />
        </div>
        {title && (
          <p className="truncate text-xs text-muted">
            <bdi>{title}</bdi>
          </p>
        )}
      </div>
      <Link
        to={solutionsPath(member.id)}
        className="shrink-0 rounded leading-6 text-muted tabular-nums hover:text-ink hover:underline"
      >
        <Solutions count={solutionsCount} />
      </Link>
    </li>
  );
}

/** Members with equally many solutions share a place. */
export function SolverList({ solvers }: { solvers: Solver[] }): ReactElement {
  const counts = solvers.map(({ solutionsCount }) => solutionsCount);
  return (
    <ol className="divide-y">
      {solvers.map((solver) => (
        <SolverRow
          key={solver.member.id}
          solver={solver}
          place={counts.indexOf(solver.solutionsCount) + 1}
        />
      ))}
    </ol>
  );
}
