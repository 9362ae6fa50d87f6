import { SelectField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { asSort, feedPath, SORT_LABELS, type FeedView } from './feed-view';

type Preset = { label: string } & Pick<FeedView, 'filter' | 'sortBy'>;

const ALL: Preset = { label: 'All' };
const PRESETS: Preset[] = [
  ALL,
  { label: 'Unanswered', filter: 'unanswered' },
  { label: 'Solved', filter: 'solved' },
  { label: 'Recent', sortBy: 'newest' },
  { label: 'Popular', sortBy: 'popular' },
];

function presetOf({ filter, sortBy }: FeedView): Preset {
  const fits = (preset: Preset): boolean =>
    filter ? preset.filter === filter : preset.sortBy === sortBy;
  return PRESETS.find(fits) ?? ALL;
}

export function FeedControls({ view }: { view: FeedView }): ReactElement {
  const navigate = useNavigate();
  const current = presetOf(view);
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <nav aria-label="Filters" className="flex rounded-lg border bg-surface p-0.5 max-sm:w-full">
        {PRESETS.map((preset) => (
          <Link
            key={preset.label}
            to={feedPath(view, { filter: preset.filter, sortBy: preset.sortBy })}
            aria-current={preset === current ? 'true' : undefined}
            className="flex h-8 grow items-center justify-center rounded-md px-1 text-[0.8125rem] font-medium text-muted hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent sm:px-3 sm:text-sm"
          >
            {preset.label}
          </Link>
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
