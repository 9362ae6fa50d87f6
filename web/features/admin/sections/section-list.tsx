import type { Subsection } from '@common/schemas/sections';
import { useSections } from '@web/data/api/use-sections';
import { SectionIcon } from '@web/features/sections/section-icon';
import { EditButtons } from '@web/shared/lists/edit-buttons';
import { RowSkeletons } from '@web/shared/lists/rows';
import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { EmptyState } from '@web/ui/empty-state';
import { plural } from '@web/ui/format';
import { clsx } from 'clsx';
import { FolderTree, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { DeleteSectionDialog } from './delete-section-dialog';
import { SectionDialog } from './section-dialog';

export function SectionList(): ReactElement {
  const tree = useSections();
  const [editing, setEditing] = useState<{ section?: Subsection } | null>(null);
  const [deleting, setDeleting] = useState<Subsection | null>(null);

  function line(section: Subsection): ReactElement {
    const isMain = section.parentId === null;
    return (
      <div className="flex items-center gap-2.5 text-sm">
        <SectionIcon section={section} className="size-4 shrink-0 text-muted" />
        <p className={clsx('min-w-0 flex-1 wrap-anywhere', isMain && 'font-semibold')}>
          {section.name}{' '}
          {isMain && section.isAdminOnly && <Badge className="ml-1">Admin only</Badge>}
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
        <SectionDialog tree={tree} section={editing.section} onClose={() => setEditing(null)} />
      )}
      {tree && deleting && (
        <DeleteSectionDialog tree={tree} section={deleting} onClose={() => setDeleting(null)} />
      )}
    </Card>
  );
}
