import { asSort, feedPath, SORT_LABELS, type FeedView } from '@web/shared/paths/feed-view';
import { SelectField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';

interface Choice {
  label: string;
  isChosen: boolean;
  changes: Partial<FeedView>;
}

const FILTERS = [
  { label: 'Unanswered', filter: 'unanswered' },
  { label: 'Solved', filter: 'solved' },
] as const;

const QUICK_SORTS = [
  { label: 'Recent', sortBy: 'newest' },
  { label: 'Popular', sortBy: 'popular' },
] as const;

/**
 * The filter and the sort order are chosen independently. Pressing the chosen order again clears
 * it.
 */
function choicesOf(view: FeedView): Choice[][] {
  const sorts = QUICK_SORTS.map(({ label, sortBy }): Choice => {
    const isChosen = view.sortBy === sortBy;
    return { label, isChosen, changes: { sortBy: isChosen ? undefined : sortBy } };
  });
  const filters = FILTERS.map(({ label, filter }): Choice => ({
    label,
    isChosen: view.filter === filter,
    changes: { filter },
  }));
  // All clears the filter. With no filter set, it clears the Recent or Popular order instead.
  const toAll = view.filter
    ? { filter: undefined }
    : sorts.find(({ isChosen }) => isChosen)?.changes;
  return [[{ label: 'All', isChosen: !view.filter, changes: toAll ?? {} }, ...filters], sorts];
}

export function FeedControls({ view }: { view: FeedView }): ReactElement {
  const navigate = useNavigate();
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <nav aria-label="Filters" className="flex flex-wrap gap-1.5 max-sm:w-full sm:gap-2">
        {choicesOf(view).map((group, at) => (
          <div key={at} className="flex grow rounded-lg border bg-surface p-0.5">
            {group.map(({ label, isChosen, changes }) => (
              <Link
                key={label}
                to={feedPath(view, changes)}
                aria-current={isChosen ? 'true' : undefined}
                className="flex h-8 grow items-center justify-center rounded-md px-1 text-[0.8125rem] font-medium text-muted hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent sm:px-3 sm:text-sm"
              >
                {label}
              </Link>
            ))}
          </div>
        ))}
      </nav>
      <SelectField
        label="Sort by"
        isLabelHidden
        className="w-full sm:w-40"
        value={view.sortBy ?? (view.search ? '' : 'latest')}
        onChange={(event) => void navigate(feedPath(view, { sortBy: asSort(event.target.value) }))}
      >
        {view.search && <option value="">Best Match</option>}
        {Object.entries(SORT_LABELS).map(([sort, label]) => (
          <option key={sort} value={sort}>
            {label}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
