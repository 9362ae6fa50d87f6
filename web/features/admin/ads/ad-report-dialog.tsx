import { today } from '@common/days';
import { plural } from '@common/numbers';
import type { AdReport, ManagedAd } from '@common/schemas/ads';
import { adReportCsvPath, fetchAdReport } from '@web/data/api/ads';
import { Awaited } from '@web/shared/errors/load-failure';
import { useAdminList } from '@web/shared/lists/use-admin-list';
import { BarChart } from '@web/ui/bar-chart';
import { LinkButton } from '@web/ui/button';
import { Dialog } from '@web/ui/dialog';
import { SelectField } from '@web/ui/fields';
import { Skeleton } from '@web/ui/skeleton';
import { Download } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { formatDay, waitingReason } from './ad-format';
import { ALL_TIME, lastDays, reportPeriods } from './report-periods';

const shortDay = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  day: 'numeric',
  timeZone: 'UTC',
});

const FIGURES = [
  { field: 'viewsCount', noun: 'view', title: 'Views by day' },
  { field: 'clicksCount', noun: 'click', title: 'Clicks by day' },
] as const;

/** One chart each: on the scale of views, clicks would not show. */
function Charts({ report }: { report: AdReport }): ReactElement {
  const { days, countedSince, earlierClicks } = report;
  return (
    <div className="space-y-4">
      {FIGURES.map(({ field, noun, title }) => (
        <section key={field}>
          <h3 className="mb-2 text-sm font-semibold tabular-nums">
            {plural(
              days.reduce((sum, day) => sum + day[field], 0),
              noun,
            )}
          </h3>
          <BarChart
            title={title}
            bars={days.map(({ day, [field]: count }) => ({
              label: shortDay.format(Date.parse(day)),
              counts: [count],
              description: `${formatDay(day)}: ${plural(count, noun)}`,
            }))}
          />
        </section>
      ))}
      <p className="text-xs leading-5 text-muted">
        Days are in UTC, and counted since {formatDay(countedSince)}.{' '}
        {earlierClicks > 0 &&
          `The charts leave out ${plural(earlierClicks, 'click')} from before that, when no dates or views were kept. `}
        A view is half of the ad on screen for a second, and counts once an hour for each reader.
        Every click counts.
      </p>
    </div>
  );
}

interface AdReportDialogProps {
  ad: ManagedAd;
  onClose: () => void;
}

export function AdReportDialog({ ad, onClose }: AdReportDialogProps): ReactElement {
  const [period, setPeriod] = useState(() =>
    waitingReason(ad) === 'Ended' ? ALL_TIME : lastDays(30, today()),
  );
  const read = useCallback(() => fetchAdReport(ad.id, period), [ad.id, period]);
  const { data, error, reload } = useAdminList('advertisements', read);
  // Kept while another period loads, so that the choice of months stays.
  const [countedSince, setCountedSince] = useState(today);
  if (data && data.countedSince !== countedSince) setCountedSince(data.countedSince);
  const periods = reportPeriods(countedSince, today());

  return (
    <Dialog title="Views and Clicks" description={ad.title} size="lg" onClose={onClose}>
      <div className="mb-5 flex flex-wrap justify-between gap-2">
        <SelectField
          label="Period"
          isLabelHidden
          value={period.label}
          onChange={({ target }) => setPeriod(periods[target.selectedIndex] ?? ALL_TIME)}
        >
          {periods.map(({ label }) => (
            <option key={label}>{label}</option>
          ))}
        </SelectField>
        <LinkButton icon={Download} to={adReportCsvPath(ad.id, period)} reloadDocument download>
          Download CSV
        </LinkButton>
      </div>
      <div className="min-h-104">
        {data && <Charts report={data} />}
        {!data && (
          <Awaited failure="Failed to load views and clicks" error={error} onRetry={reload}>
            <Skeleton className="h-104" />
          </Awaited>
        )}
      </div>
    </Dialog>
  );
}
