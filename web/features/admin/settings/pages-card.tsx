import { hasBuiltInText, PAGE_NAMES, PAGE_TITLES, type PageName } from '@common/pages';
import { removePage } from '@web/data/api/pages';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { ResumeEditButton } from '@web/features/drafts/resume-edit-button';
import { useAction } from '@web/shared/errors/use-action';
import { Badge } from '@web/ui/badge';
import { IconButton } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { lazyDialog } from '@web/ui/lazy-named';
import { Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { draftPlace, PAGE_PURPOSES } from './page-facts';

const PageDialog = lazyDialog('PageDialog', () => import('./page-dialog'));

interface PageProps {
  name: PageName;
  onClose: () => void;
}

function RemoveDialog({ name, onClose }: PageProps): ReactElement {
  const title = PAGE_TITLES[name];
  const isReset = hasBuiltInText(name);
  const remove = useAction(() => removePage(name).then(onClose), {
    success: isReset ? 'Default text restored' : 'Page deleted',
    failure: 'Failed to change the page',
  });
  const consent = name === 'terms' ? ' Signing up will no longer ask for consent.' : '';
  return (
    <ConfirmDialog
      title={isReset ? `Restore the Default ${title} Page?` : `Delete the ${title} Page?`}
      message={`Your text is erased, and cannot be brought back.${consent}`}
      confirmLabel={isReset ? 'Restore Default' : 'Delete'}
      isBusy={remove.isBusy}
      onConfirm={() => remove.run()}
      onClose={onClose}
    />
  );
}

function PageRow({ name, adminId }: { name: PageName; adminId: number }): ReactElement {
  const [open, setOpen] = useState<'edit' | 'remove' | null>(null);
  const isWritten = useSite().pages.includes(name);
  const hasDefault = hasBuiltInText(name);
  const title = PAGE_TITLES[name];
  const edit = (): void => setOpen('edit');
  const close = (): void => setOpen(null);

  return (
    <li className="flex items-center gap-3 px-4 py-3 text-sm sm:px-5">
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2 font-medium">
          {isWritten || hasDefault ? (
            <Link to={`/${name}`} className="rounded hover:underline">
              {title}
            </Link>
          ) : (
            title
          )}
          {isWritten ? (
            <Badge tone="accent">Your text</Badge>
          ) : (
            <Badge>{hasDefault ? 'Default text' : 'Not written'}</Badge>
          )}
        </div>
        <p className="mt-0.5 text-muted">{PAGE_PURPOSES[name]}</p>
      </div>
      <div className="-mr-2 flex shrink-0">
        {!open && <ResumeEditButton memberId={adminId} place={draftPlace(name)} onClick={edit} />}
        {isWritten && (
          <IconButton
            icon={hasDefault ? RotateCcw : Trash2}
            size="sm"
            label={hasDefault ? `Restore the default of ${title}` : `Delete ${title}`}
            onClick={() => setOpen('remove')}
          />
        )}
        <IconButton icon={Pencil} size="sm" label={`Edit ${title}`} onClick={edit} />
      </div>
      {open === 'remove' && <RemoveDialog name={name} onClose={close} />}
      {open === 'edit' && <PageDialog name={name} adminId={adminId} onClose={close} />}
    </li>
  );
}

export function PagesCard(): ReactElement {
  const admin = useUser();
  return (
    <Card as="section" aria-label="Pages">
      <CardHeader title="Pages" />
      <ul className="divide-y">
        {admin && PAGE_NAMES.map((name) => <PageRow key={name} name={name} adminId={admin.id} />)}
      </ul>
    </Card>
  );
}
