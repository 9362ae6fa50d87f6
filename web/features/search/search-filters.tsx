import { searchMembers } from '@web/data/api/mentions';
import { fetchTags } from '@web/data/api/tags';
import { fetchProfile } from '@web/data/api/users';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import {
  findSection,
  placesIn,
  sectionAt,
  sectionLabel,
} from '@web/features/sections/section-tree';
import { feedPath, isNarrowed, UNFILTERED, type FeedView } from '@web/shared/paths/feed-view';
import { useCallback, useRef, useState, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { DateFilter } from './date-filter';
import { FilterSelect } from './filter-select';
import { NameFilter, type Named } from './name-filter';

interface FilterProps {
  view: FeedView;
  change: (changes: Partial<FeedView>) => void;
}

const OFFERED = 6;
const ONLY_LEFT_OUT = /^\s*(?:-(?:"[^"]+"|\p{L}\S+)\s*)+$/u;

async function findTags(search: string, signal: AbortSignal): Promise<Named[]> {
  return (await fetchTags({ search, sortBy: 'match', limit: OFFERED }, signal)).items;
}

async function findMembers(search: string, signal: AbortSignal): Promise<Named[]> {
  const members = await searchMembers(search, signal);
  return members.slice(0, OFFERED).map(({ id, username }) => ({ id, name: username }));
}

function SectionFilter({ view: { sectionId }, change }: FilterProps): ReactElement {
  const sections = useForum((state) => state.sections);
  return (
    <FilterSelect
      label="Section"
      value={String(sectionId ?? '')}
      onChange={(id) => change({ sectionId: Number(id) || undefined })}
      className="basis-40"
    >
      {placesIn(sections ?? []).map((place) => (
        <option key={sectionAt(place).id} value={sectionAt(place).id}>
          {sectionLabel(place)}
        </option>
      ))}
      {sectionId && !findSection(sections, sectionId) && (
        <option value={sectionId}>{sections ? 'Unknown section' : '…'}</option>
      )}
    </FilterSelect>
  );
}

function AuthorFilter({ view: { authorId }, change }: FilterProps): ReactElement {
  const [picked, setPicked] = useState<Named | null>(null);
  const pickedName = picked?.id === authorId ? picked?.name : undefined;
  // The address holds only the id.
  const read = useCallback(() => fetchProfile(String(authorId)), [authorId]);
  const { data, isLoading } = useLiveRead(authorId && !pickedName ? read : null);
  const name = pickedName ?? data?.username ?? (isLoading ? '…' : 'unknown');
  return (
    <NameFilter
      label="Author"
      chosen={authorId ? `@${name}` : undefined}
      find={findMembers}
      onChange={(member) => {
        if (member) setPicked(member);
        change({ authorId: member?.id });
      }}
    />
  );
}

function Hint({ search }: { search: string }): ReactElement {
  if (ONLY_LEFT_OUT.test(search))
    return <p>Add a word to look for: a dash only leaves words out.</p>;
  return (
    <p>
      <code className="text-ink">-word</code> leaves out,{' '}
      <code className="text-ink">"two words"</code> is a phrase
    </p>
  );
}

export function SearchFilters({ view }: { view: FeedView }): ReactElement {
  const navigate = useNavigate();
  const group = useRef<HTMLDivElement>(null);
  const change = (changes: Partial<FeedView>): void => void navigate(feedPath(view, changes));
  return (
    <div
      ref={group}
      role="group"
      aria-label="Search filters"
      tabIndex={-1}
      data-keeps-focus
      className="outline-none"
    >
      <div className="flex flex-wrap gap-2">
        <SectionFilter view={view} change={change} />
        <NameFilter
          label="Tag"
          chosen={view.tag && `#${view.tag}`}
          find={findTags}
          onChange={(tag) => change({ tag: tag?.name })}
        />
        <AuthorFilter view={view} change={change} />
        <DateFilter from={view.from} to={view.to} onChange={change} />
      </div>
      <div className="mt-1 flex min-h-6 items-center justify-between gap-3 text-xs text-muted">
        <Hint search={view.search ?? ''} />
        {isNarrowed(view) && (
          <Link
            to={feedPath(view, UNFILTERED)}
            // The link goes, and would take the keyboard's place with it.
            onClick={() => group.current?.focus()}
            className="shrink-0 py-1 link"
          >
            Clear filters
          </Link>
        )}
      </div>
    </div>
  );
}
