import { plural } from '@common/numbers';
import { readersOf } from '@common/readers';
import type { Subsection } from '@common/schemas/sections';
import { useSections } from '@web/data/api/use-sections';
import { SectionIcon } from '@web/features/sections/section-icon';
import { sectionIn } from '@web/features/sections/section-tree';
import { EditButtons } from '@web/shared/lists/edit-buttons';
import { RowSkeletons } from '@web/shared/lists/rows';
import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { clsx } from 'clsx';
import { FolderTree, LockKeyhole, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useGroups } from '../groups/use-groups';
import { DeleteSectionDialog } from './delete-section-dialog';
import { describeReaders } from './readers';
import { SectionDialog } from './section-dialog';

export function SectionList(): ReactElement {
  const tree = useSections();
  const groups = useGroups();
  const [editing, setEditing] = useState<{ section?: Subsection } | null>(null);
  const [deleting, setDeleting] = useState<Subsection | null>(null);

  /** The section with what others have saved since its dialog opened, unless they deleted it. */
  function latest(section: Subsection): Subsection {
    return sectionIn(tree, section.id) ?? section;
  }

  function line(section: Subsection): ReactElement {
    const isMain = section.parentId === null;
    const parent = tree?.find(({ id }) => id === section.parentId);
    return (
      <>
        <div className="flex items-center gap-2.5 text-sm">
          <SectionIcon section={section} className="size-4 shrink-0 text-muted" />
          <p className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 wrap-anywhere">
            <bdi className={clsx(isMain && 'font-semibold')}>{section.name}</bdi>
            {section.isAdminOnly && !parent?.isAdminOnly && <Badge>Only admins post</Badge>}
          </p>
          <span className="text-xs whitespace-nowrap text-muted tabular-nums">
            {plural(section.postCount, 'post')}
          </span>
          <EditButtons
            name={section.name}
            onEdit={() => setEditing({ section })}
            onDelete={() => setDeleting(section)}
          />
        </div>
        {section.isPrivate && (
          <p className="-mt-0.5 flex gap-1 pb-1.5 pl-6.5 text-xs wrap-anywhere text-muted">
            <LockKeyhole role="img" aria-label="Private" className="mt-0.5 size-3 shrink-0" />
            {describeReaders(readersOf(section, tree ?? []), groups.data)}
          </p>
        )}
      </>
    );
  }

  return (
    <Card as="section">
      <CardHeader title="Forum Sections">
        <Button size="sm" icon={Plus} disabled={!tree} onClick={() => setEditing({})}>
          Add Section
        </Button>
      </CardHeader>
      {!tree && <RowSkeletons />}
      {tree?.length === 0 && (
        <EmptyState
          icon={FolderTree}
          title="No sections"
          description="Members need one to post in."
        />
      )}
      <ul className="divide-y">
        {tree?.map((main) => (
          <li key={main.id} className="px-4 py-2 sm:px-5">
            {line(main)}
            <ul className="ml-2 border-l pl-4.5">
              {main.subsections.map((sub) => (
                <li key={sub.id}>{line(sub)}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      {tree && editing && (
        <SectionDialog
          tree={tree}
          groups={groups}
          section={editing.section && latest(editing.section)}
          onClose={() => setEditing(null)}
        />
      )}
      {tree && deleting && (
        <DeleteSectionDialog
          tree={tree}
          groups={groups.data}
          section={latest(deleting)}
          onClose={() => setDeleting(null)}
        />
      )}
    </Card>
  );
}
