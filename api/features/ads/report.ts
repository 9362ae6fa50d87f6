import { daysBetween, today } from '@common/days';
import type { AdPeriod, AdReport } from '@common/schemas/ads';
import { AdDayModel, type AdvertisementRecord } from '@api/db/models/advertisement';
import { badRequest } from '@api/system/http-errors';

/** Every day of the period on which the ad was counted, so a day that is missing is not a zero. */
export async function reportOn(ad: AdvertisementRecord, period: AdPeriod): Promise<AdReport> {
  const { _id: adId, countedSince, earlierClicks } = ad;
  const [from, to] = [period.from?.slice(0, 10), period.to?.slice(0, 10)];
  if (from && to && to < from) throw badRequest('The period must not end before it starts', 'to');
  const first = from && from > countedSince ? from : countedSince;
  const last = to && to < today() ? to : today();

  const stored = await AdDayModel.find({ adId, day: { $gte: first, $lte: last } }).lean();
  const byDay = new Map(stored.map((record) => [record.day, record]));
  const days = daysBetween(first, last).map((day) => {
    const { viewsCount = 0, clicksCount = 0 } = byDay.get(day) ?? {};
    return { day, viewsCount, clicksCount };
  });
  return { countedSince, earlierClicks, days };
}

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** With `hasEarlier`, the clicks from before daily counting get a row of their own. */
export function writeCsv(ad: AdvertisementRecord, report: AdReport, hasEarlier: boolean): string {
  const { countedSince, earlierClicks, days } = report;
  // After these words, no title can be taken for a formula, a number or a date.
  const name = `"Ad ${ad._id}: ${ad.title.replace(/\s+/g, ' ').replaceAll('"', '""')}"`;
  const rows = [
    ['Advertisement', 'Day (UTC)', 'Views', 'Clicks'],
    ...(hasEarlier && earlierClicks > 0
      ? [[name, `Before daily counting began on ${countedSince}`, '', earlierClicks]]
      : []),
    ...days.map(({ day, viewsCount, clicksCount }) => [name, day, viewsCount, clicksCount]),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.join(',')}\r\n`).join('');
}
