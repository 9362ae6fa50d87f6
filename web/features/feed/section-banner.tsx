import type { Section } from '@common/schemas/sections';
import { useUser } from '@web/data/session';
import { PrivateNote } from '@web/features/sections/privacy';
import { SectionIcon } from '@web/features/sections/section-icon';
import { findSection, sectionLabel } from '@web/features/sections/section-tree';
import { SectionButtons } from '@web/features/sections/section-buttons';
import { feedPath, type FeedView } from '@web/shared/paths/feed-view';
import { LinkButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import type { ReactElement } from 'react';

interface SectionBannerProps {
  sections: Section[];
  view: FeedView;
}

export function SectionBanner({ sections, view }: SectionBannerProps): ReactElement {
  const isMember = useUser() !== null;
  const place = findSection(sections, view.sectionId);
  const section = place?.sub ?? place?.main;
  return (
    <Card className="flex flex-wrap items-center gap-x-3 gap-y-1.5 px-3 py-2 sm:px-4">
      <div className="flex min-w-0 grow basis-64 gap-3 wrap-anywhere">
        {section && <SectionIcon section={section} className="mt-0.5 size-5 shrink-0 text-muted" />}
        <div className="text-[0.8125rem] text-muted">
          <h2 className="font-semibold text-ink">
            {place
              ? `Viewing posts in: ${sectionLabel(place, '>')}`
              : 'This section does not exist'}
          </h2>
          <p dir="auto">{place?.main.description}</p>
          <p dir="auto">{place?.sub?.description}</p>
          <PrivateNote sectionId={section?.id} className="mt-1" />
        </div>
      </div>
      <div className="flex flex-wrap gap-1">
        {isMember && section && <SectionButtons section={section} />}
        <LinkButton size="sm" to={feedPath(view, { sectionId: undefined })}>
          View All Sections
        </LinkButton>
      </div>
    </Card>
  );
}
