import type { Project, Unit } from '@common/plc/model/project';
import { TagClickContext } from '@web/features/ladder/figures/live';
import type { ViewerProps } from '@web/features/viewers/viewer';
import { EmptyState } from '@web/ui/empty-state';
import { Notice } from '@web/ui/notice';
import { useMinWidth } from '@web/ui/use-min-width';
import { FileX } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { CrossReference } from './cross-reference';
import { describePage, PageSelect, PageTree } from './page-tree';
import { firstPlace, groupsOf } from './pages';
import { RoutinePage } from './routine-page';
import { TagsPage } from './tags-page';

const NAMED_AT_MOST = 5;

export function ProjectBrowser({
  project,
  at,
  ...viewer
}: Omit<ViewerProps, 'decline'> & { project: Project }): ReactElement {
  const groups = useMemo(() => groupsOf(project), [project]);
  const pages = useMemo(() => groups.flatMap((group) => group.pages), [groups]);
  const [place, setPlace] = useState(() => firstPlace(project, pages, at));
  const [tag, setTag] = useState<{ operand: string; unit?: Unit } | null>(null);
  const hasRoomForTree = useMinWidth('md');
  const home = place?.page.unit;
  const lookUp = useCallback((operand: string) => setTag({ operand, unit: home }), [home]);
  if (!place)
    return (
      <EmptyState
        icon={FileX}
        title="There is no logic to show"
        description="The export holds no routines, tags or data types."
      />
    );

  const { page } = place;
  const choice = {
    groups,
    current: page,
    onChoose: (chosen: typeof page) => setPlace({ page: chosen }),
  };
  const undrawn = pages
    .filter((own) => own.kind === 'routine' && own.routine.kind === 'unreadable')
    .map(describePage);
  const unnamed = undrawn.length - NAMED_AT_MOST;
  return (
    <div className="flex h-full flex-col gap-2">
      {project.summary && <p className="truncate text-sm text-muted">{project.summary}</p>}
      {place.isStandIn && (
        <Notice role="alert">
          The {project.rules.noun.toLowerCase()} in the link is not in this file.
        </Notice>
      )}
      {!hasRoomForTree && pages.length > 1 && <PageSelect {...choice} />}
      <div className="flex min-h-0 flex-1">
        {hasRoomForTree && (
          <div className="w-60 shrink-0">
            <PageTree {...choice} />
          </div>
        )}
        <div className="flex min-w-0 flex-1 flex-col overflow-hidden rounded-lg border">
          <section key={pages.indexOf(page)} aria-label={page.label} className="min-h-0 flex-1">
            {page.kind === 'routine' ? (
              <TagClickContext value={lookUp}>
                <RoutinePage
                  project={project}
                  unit={page.unit}
                  routine={page.routine}
                  linked={place.network}
                  line={place.line}
                  {...viewer}
                />
              </TagClickContext>
            ) : (
              <TagsPage
                project={project}
                unit={page.unit}
                exported={place.type}
                onTag={(operand, unit) => setTag({ operand, unit })}
              />
            )}
          </section>
          {tag && (
            <CrossReference
              key={`${tag.unit?.name} ${tag.operand}`}
              project={project}
              {...tag}
              onClose={() => setTag(null)}
              onGo={({ routine, network, line }) => {
                const found = pages.find(
                  (own) => own.kind === 'routine' && own.routine === routine,
                );
                if (found) setPlace({ page: found, network, line });
              }}
            />
          )}
        </div>
      </div>
      {undrawn.length > 0 && (
        <p className="line-clamp-2 shrink-0 text-xs wrap-anywhere text-muted">
          Cannot be drawn: {undrawn.slice(0, NAMED_AT_MOST).join(', ')}
          {unnamed > 0 && ` and ${unnamed} more`}.
        </p>
      )}
    </div>
  );
}
