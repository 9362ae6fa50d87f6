import type { Section, Subsection } from '@common/schemas/sections';
import { useUser } from '@web/data/session';
import { PrivateMark } from '@web/features/sections/privacy';
import { SectionIcon } from '@web/features/sections/section-icon';
import { feedPath, type FeedView } from '@web/shared/paths/feed-view';
import { Button, IconButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { formatCount } from '@web/ui/format';
import { Skeleton } from '@web/ui/skeleton';
import { clsx } from 'clsx';
import { BellOff, ChevronDown, ChevronRight, LayoutGrid } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { revealChosenSection } from './posts-area';

interface RowProps {
  view: FeedView;
  onChoose?: () => void;
}

/** With no section, the row for all of them. */
function Row({ section, view, onChoose }: RowProps & { section?: Subsection }): ReactElement {
  const isMuted = useUser()?.mutedSectionIds.includes(section?.id ?? 0);
  return (
    <Link
      to={feedPath(view, { sectionId: section?.id })}
      aria-current={view.sectionId === section?.id ? 'true' : undefined}
      onClick={onChoose}
      className={clsx(
        'flex min-h-8 min-w-0 flex-1 items-center gap-2 rounded-md px-2 py-1 hover:bg-line/50 aria-[current]:bg-accent-soft aria-[current]:text-accent',
        section?.parentId ? 'text-[0.8125rem] text-muted lg:min-h-7' : 'text-sm font-medium',
      )}
    >
      {section ? <SectionIcon section={section} /> : <LayoutGrid aria-hidden className="size-4" />}
      <span className="flex-1 leading-tight wrap-anywhere">{section?.name ?? 'All Sections'}</span>
      <PrivateMark sectionId={section?.id} />
      {isMuted && (
        <BellOff role="img" aria-label="Muted" className="size-3.5 shrink-0 text-muted" />
      )}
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
    <li className="relative mt-1">
      <div className="pr-8">
        <Row section={section} {...row} />
      </div>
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

interface SectionsProps {
  sections: Section[] | null;
  view: FeedView;
}

function Tree({ sections, ...row }: SectionsProps & Pick<RowProps, 'onChoose'>): ReactElement {
  return (
    <ul>
      <li>
        <Row {...row} />
      </li>
      {sections?.map((section) => <Branch key={section.id} section={section} {...row} />) ?? (
        <li className="p-2">
          <Skeleton className="h-160" />
        </li>
      )}
    </ul>
  );
}

export function SectionSidebar(props: SectionsProps): ReactElement {
  return (
    <nav aria-label="Forum Sections">
      <h2 className="px-2 pb-1 text-xs font-semibold text-muted">Forum Sections</h2>
      <Tree {...props} />
    </nav>
  );
}

/** For a narrow screen: a button in a row of controls, which unfolds the sections below that row. */
export function FoldedSections(props: SectionsProps): ReactElement {
  const [isUnfolded, setIsUnfolded] = useState(false);
  function onChoose(): void {
    setIsUnfolded(false);
    revealChosenSection();
  }
  return (
    <nav aria-label="Forum Sections" className="contents">
      <Button
        size="sm"
        aria-expanded={isUnfolded}
        onClick={() => setIsUnfolded(!isUnfolded)}
        className="gap-1! px-2! text-[0.8125rem]! shadow-none!"
      >
        Forum Sections
        <ChevronDown
          aria-hidden
          className={clsx('size-4 text-muted', isUnfolded && 'rotate-180')}
        />
      </Button>
      <Card hidden={!isUnfolded} className="order-last basis-full p-2">
        <Tree {...props} onChoose={onChoose} />
      </Card>
    </nav>
  );
}
