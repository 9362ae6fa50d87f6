import { fetchSolvers } from '@web/data/api/standing';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { optionLabel } from '@web/features/posts/option-label';
import { placesIn, sectionAt, sectionIn, sectionLabel } from '@web/features/sections/section-tree';
import { SolverList } from '@web/features/standing/solver-list';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { RowSkeletons } from '@web/shared/lists/rows';
import { parseFeedView } from '@web/shared/paths/feed-view';
import { LinkButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { ChoiceLinks } from '@web/ui/choice-links';
import { EmptyState } from '@web/ui/empty-state';
import { SelectField } from '@web/ui/fields';
import { usePageTitle } from '@web/ui/page-title';
import { CircleCheck } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

const MOST_SHOWN = 50;
const PERIODS = [
  { period: 'month', label: 'This Month' },
  { period: 'all', label: 'All Time' },
] as const;

interface Choices {
  period: 'month' | 'all';
  sectionId?: number;
}

function pathOf({ period, sectionId }: Choices): string {
  const query = new URLSearchParams({
    ...(period === 'all' && { period }),
    ...(sectionId && { sectionId: String(sectionId) }),
  });
  return query.size > 0 ? `/solvers?${query.toString()}` : '/solvers';
}

function SectionChoice({ period, sectionId }: Choices): ReactElement {
  const tree = useForum(({ sections }) => sections);
  const navigate = useNavigate();
  return (
    <SelectField
      label="Section"
      isLabelHidden
      className="min-w-0 flex-1 basis-28 sm:w-72 sm:flex-none sm:basis-auto"
      value={sectionId ?? ''}
      onChange={({ target }) => void navigate(pathOf({ period, sectionId: Number(target.value) }))}
    >
      <option value="">All Sections</option>
      {sectionId && !sectionIn(tree, sectionId) && (
        <option value={sectionId} disabled>
          {tree ? 'Section not found' : 'Loading...'}
        </option>
      )}
      {placesIn(tree ?? []).map((place) => {
        const { id, isPrivate } = sectionAt(place);
        return (
          <option key={id} value={id}>
            {optionLabel(sectionLabel(place), { isPrivate })}
          </option>
        );
      })}
    </SelectField>
  );
}

function Ranking({ period, sectionId }: Choices): ReactElement {
  const read = useCallback(
    () => fetchSolvers({ period, sectionId, limit: MOST_SHOWN }),
    [period, sectionId],
  );
  const { data, error, reload } = useLiveRead(read, {
    rereadOn: ['solutions:count', 'author:updated'],
  });
  if (!data && error)
    return <LoadFailure title="Failed to load the solvers" error={error} onRetry={reload} />;
  if (!data) return <RowSkeletons />;
  if (data.length > 0) return <SolverList solvers={data} />;
  return period === 'month' ? (
    <EmptyState icon={CircleCheck} title="No solutions this month yet">
      <LinkButton to={pathOf({ period: 'all', sectionId })}>See All Time</LinkButton>
    </EmptyState>
  ) : (
    <EmptyState icon={CircleCheck} title="No solutions yet" />
  );
}

export function SolversPage(): ReactElement {
  usePageTitle('Top Solvers');
  const { search } = useLocation();
  const { sectionId } = parseFeedView(search);
  const period = new URLSearchParams(search).get('period') === 'all' ? 'all' : 'month';
  const periods = PERIODS.map((each) => ({
    to: pathOf({ period: each.period, sectionId }),
    label: each.label,
    isCurrent: each.period === period,
  }));

  return (
    <div className="mx-auto w-full max-w-3xl space-y-3 px-4 py-4 sm:px-6 lg:py-6">
      <div>
        <h1 className="text-xl font-semibold tracking-tight">Top Solvers</h1>
        <p className="mt-0.5 text-sm text-muted">
          Who solved most questions of others. A solution counts for the month in which it was
          written.
        </p>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <ChoiceLinks label="Period" choices={periods} />
        <SectionChoice period={period} sectionId={sectionId} />
      </div>
      <Card as="section" aria-label="Solvers">
        <Ranking period={period} sectionId={sectionId} />
      </Card>
    </div>
  );
}
