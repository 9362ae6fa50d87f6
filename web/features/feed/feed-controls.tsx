import { asSort, feedPath, SORT_LABELS, type FeedView } from '@web/shared/paths/feed-view';
import { IconButton } from '@web/ui/button';
import { SelectField } from '@web/ui/fields';
import { Rows3 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { setFeedLayout, useFeedLayout } from './layout-choice';

interface Choice {
  label: string;
  isChosen: boolean;
  changes: Partial<FeedView>;
}

const FILTERS = [
  { label: 'Unanswered', filter: 'unanswered' },
  { label: 'Answered', filter: 'solved' },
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

function Filters({ view }: { view: FeedView }): ReactElement {
  return (
    <nav aria-label="Filters" className="flex gap-1.5 max-sm:w-full">
      {choicesOf(view).map((group, at) => (
        <div key={at} className="flex grow rounded-md border bg-surface p-px">
          {group.map(({ label, isChosen, changes }) => (
            <Link
              key={label}
              to={feedPath(view, changes)}
              aria-current={isChosen ? 'true' : undefined}
              className="flex h-7 grow items-center justify-center rounded-[0.3125rem] px-1 text-[0.8125rem] font-medium text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink sm:px-2.5"
            >
              {label}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}

function SortSelect({ view }: { view: FeedView }): ReactElement {
  const navigate = useNavigate();
  return (
    <SelectField
      label="Sort by"
      isLabelHidden
      className="ml-auto w-36 max-sm:flex-1 max-sm:basis-24 [&_select]:min-h-8 [&_select]:py-0 [&_select]:pr-7 [&_select]:pl-2"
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
  );
}

function LayoutSwitch(): ReactElement {
  const isCompact = useFeedLayout() === 'compact';
  return (
    <IconButton
      size="sm"
      icon={Rows3}
      label="Compact list"
      aria-pressed={isCompact}
      onClick={() => setFeedLayout(isCompact ? 'cards' : 'compact')}
      className="aria-pressed:bg-accent-soft"
    />
  );
}

interface FeedControlsProps {
  view: FeedView;
  /** Stands before the sort order. */
  children?: ReactNode;
}

/** A search's results are always cards, for their excerpts. */
export function FeedControls({ view, children }: FeedControlsProps): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <Filters view={view} />
      {children}
      <SortSelect view={view} />
      {!view.search && <LayoutSwitch />}
    </div>
  );
}
