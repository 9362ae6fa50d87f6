import type { Section, Subsection } from '@common/schemas/sections';
import { PrivateMark } from '@web/features/sections/privacy';
import { SectionIcon } from '@web/features/sections/section-icon';
import { feedPath, type FeedView } from '@web/shared/paths/feed-view';
import { IconButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { formatCount } from '@web/ui/format';
import { Skeleton } from '@web/ui/skeleton';
import { clsx } from 'clsx';
import { ChevronDown, ChevronRight, LayoutGrid } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { revealChosenSection } from './posts-area';

interface RowProps {
  view: FeedView;
  onChoose: () => void;
}

/** With no section, the row for all of them. */
function Row({ section, view, onChoose }: RowProps & { section?: Subsection }): ReactElement {
  return (
    <Link
      to={feedPath(view, { sectionId: section?.id })}
      aria-current={view.sectionId === section?.id ? 'true' : undefined}
      onClick={onChoose}
      className={clsx(
        'flex min-h-8 min-w-0 flex-1 items-center gap-2 rounded-md px-2 py-1 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:text-accent',
        section?.parentId ? 'text-[0.8125rem] text-muted' : 'text-sm font-medium',
      )}
    >
      {section ? <SectionIcon section={section} /> : <LayoutGrid aria-hidden className="size-4" />}
      <span className="flex-1 leading-tight wrap-anywhere">{section?.name ?? 'All Sections'}</span>
      <PrivateMark sectionId={section?.id} />
      {section && (
        <span className="text-xs font-normal text-muted tabular-nums">
          {formatCount(section.postCount)}
        </span>
      )}
    </Link>
  );
}

function Branch({ section, ...row }: RowProps & { section: Section }): ReactElement {
  const [isOpen, setIsOpen] = useState(true);
  return (
    <li className="relative mt-1 pr-8">
      <Row section={section} {...row} />
      {section.subsections.length > 0 && (
        <IconButton
          size="sm"
          icon={isOpen ? ChevronDown : ChevronRight}
          label={`Subsections of ${section.name}`}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
          className="absolute top-0 right-0"
        />
      )}
      <ul hidden={!isOpen} className="ml-4 border-l pl-1.5 empty:hidden">
        {section.subsections.map((subsection) => (
          <li key={subsection.id}>
            <Row section={subsection} {...row} />
          </li>
        ))}
      </ul>
    </li>
  );
}

interface SectionSidebarProps {
  sections: Section[] | null;
  view: FeedView;
}

/** A sidebar on a wide screen, and a banner that unfolds on a narrow one. */
export function SectionSidebar({ sections, view }: SectionSidebarProps): ReactElement {
  const [isUnfolded, setIsUnfolded] = useState(false);
  function onChoose(): void {
    setIsUnfolded(false);
    revealChosenSection();
  }

  return (
    <Card as="nav" aria-label="Forum Sections">
      <h2 className="px-4 pt-3.5 text-sm font-semibold max-lg:hidden">Forum Sections</h2>
      <button
        type="button"
        aria-expanded={isUnfolded}
        onClick={() => setIsUnfolded(!isUnfolded)}
        className="flex h-11 w-full items-center justify-between rounded-lg px-4 text-sm font-semibold lg:hidden"
      >
        Forum Sections
        <ChevronDown
          aria-hidden
          className={clsx('size-4 text-muted', isUnfolded && 'rotate-180')}
        />
      </button>
      <ul className={clsx('p-2', !isUnfolded && 'max-lg:hidden')}>
        <li>
          <Row view={view} onChoose={onChoose} />
        </li>
        {sections?.map((section) => (
          <Branch key={section.id} section={section} view={view} onChoose={onChoose} />
        )) ?? (
          <li className="p-2">
            <Skeleton className="h-160" />
          </li>
        )}
      </ul>
    </Card>
  );
}
