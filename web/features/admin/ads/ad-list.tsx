import { plural } from '@common/numbers';
import type { ManagedAd } from '@common/schemas/ads';
import { deleteAd, fetchAllAds } from '@web/data/api/ads';
import { Awaited } from '@web/shared/errors/load-failure';
import { useAdminAction } from '@web/shared/errors/use-admin-action';
import { EditButtons } from '@web/shared/lists/edit-buttons';
import { RowSkeletons } from '@web/shared/lists/rows';
import { useAdminList } from '@web/shared/lists/use-admin-list';
import { Badge } from '@web/ui/badge';
import { Button, IconButton } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { EmptyState } from '@web/ui/empty-state';
import { ChartColumn, Megaphone, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AdDialog } from './ad-dialog';
import { formatPeriod, formatPrice, POSITIONS, waitingReason } from './ad-format';
import { AdReportDialog } from './ad-report-dialog';

export function AdList(): ReactElement {
  const { data: ads, error, reload } = useAdminList('advertisements', fetchAllAds);
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Card as="section">
      <CardHeader title="Advertisements">
        <Button size="sm" icon={Plus} onClick={() => setIsAdding(true)}>
          Add Advertisement
        </Button>
      </CardHeader>
      {!ads && (
        <Awaited failure="Failed to load advertisements" error={error} onRetry={reload}>
          <RowSkeletons />
        </Awaited>
      )}
      {ads?.length === 0 && (
        <EmptyState
          icon={Megaphone}
          title="No advertisements"
          description="They can run in the feed’s sidebar, as a banner, or between its posts."
        />
      )}
      <ul className="divide-y">
        {ads?.map((ad) => (
          <AdRow key={ad.id} ad={ad} onChange={reload} />
        ))}
      </ul>
      {isAdding && <AdDialog onSaved={reload} onClose={() => setIsAdding(false)} />}
    </Card>
  );
}

function AdRow({ ad, onChange }: { ad: ManagedAd; onChange: () => void }): ReactElement {
  const [dialog, setDialog] = useState<'report' | 'edit' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const remove = useAdminAction(
    () => deleteAd(ad.id),
    'Advertisement deleted successfully',
    onChange,
  );
  const waiting = ad.isActive && waitingReason(ad);
  const facts = [
    POSITIONS[ad.position].label,
    formatPrice(ad.price),
    plural(ad.clicksCount, 'click'),
    formatPeriod(ad),
  ];

  return (
    <li className="flex items-center gap-3 px-4 py-3 text-sm sm:px-5">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-medium wrap-anywhere">{ad.title}</span>
          <Badge tone={ad.isActive ? 'success' : 'neutral'}>
            {ad.isActive ? 'Active' : 'Inactive'}
          </Badge>
          {waiting && <Badge tone="warning">{waiting}</Badge>}
        </p>
        <p className="mt-1 text-xs leading-5 text-muted tabular-nums">
          {facts.filter(Boolean).join(' · ')}
        </p>
      </div>
      <IconButton
        icon={ChartColumn}
        size="sm"
        label={`Views and clicks of ${ad.title}`}
        className="-mr-3"
        onClick={() => setDialog('report')}
      />
      <EditButtons
        name={ad.title}
        onEdit={() => setDialog('edit')}
        onDelete={() => setDialog('delete')}
      />
      {dialog === 'report' && <AdReportDialog ad={ad} onClose={close} />}
      {dialog === 'edit' && <AdDialog ad={ad} onSaved={onChange} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title="Delete Advertisement"
          message={`Are you sure you want to delete "${ad.title}"? This action cannot be undone and will remove this advertisement from the forum.`}
          isBusy={remove.isBusy}
          onConfirm={remove.run}
          onClose={close}
        />
      )}
    </li>
  );
}
