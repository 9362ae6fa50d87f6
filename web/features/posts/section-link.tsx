import type { Post } from '@common/schemas/posts';
import { useForum } from '@web/data/forum-store';
import { PrivateMark } from '@web/features/sections/privacy';
import { findSection, sectionLabel } from '@web/features/sections/section-tree';
import { feedPath } from '@web/shared/paths/feed-view';
import { useFeedView } from '@web/shared/paths/use-feed-view';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function SectionLink({ section }: Pick<Post, 'section'>): ReactElement {
  const view = useFeedView();
  // The section tree, once loaded, is preferred: it has the parent's name and follows renames.
  const label = useForum(({ sections }) => {
    const place = findSection(sections, section.id);
    return place ? sectionLabel(place) : section.name;
  });
  return (
    <Link
      to={feedPath(view, { sectionId: section.id })}
      className="flex min-w-0 items-center gap-1 rounded text-xs leading-6 font-medium text-muted hover:text-ink hover:underline"
    >
      <PrivateMark sectionId={section.id} />
      <span className="truncate">{label}</span>
    </Link>
  );
}
