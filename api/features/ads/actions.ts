import type { AdChanges, AdInput, ManagedAd } from '@common/schemas/ads';
import type { Viewer } from '@api/access/viewer';
import { releaseBelongings } from '@api/db/belongings';
import { nextId } from '@api/db/ids';
import { adKey } from '@api/db/keys';
import { AdvertisementModel, type AdvertisementRecord } from '@api/db/models/advertisement';
import { transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { logAdminAction } from '@api/features/audit/log';
import { claimImage } from '@api/features/uploads/claims';
import { badRequest } from '@api/system/http-errors';
import { presentManagedAd } from './presenter';
import { loadAd } from './queries';

/** What is left out stays, and what is sent empty is cleared. */
function textOrKept(sent: string | null | undefined, kept: string | null): string | null {
  return sent === undefined ? kept : sent || null;
}

async function store(
  admin: Viewer,
  current: AdvertisementRecord,
  input: AdChanges,
): Promise<ManagedAd> {
  const startDate = textOrKept(input.startDate, current.startDate)?.slice(0, 10) ?? null;
  const endDate = textOrKept(input.endDate, current.endDate)?.slice(0, 10) ?? null;
  if (startDate && endDate && endDate < startDate) {
    throw badRequest('End date must not be before the start date', 'endDate');
  }
  const image = textOrKept(input.imageUrl, current.imageUrl);
  const ad = {
    ...current,
    title: input.title ?? current.title,
    position: input.position ?? current.position,
    imageUrl: await claimImage(admin, { kind: 'ad', id: current._id }, image),
    targetUrl: textOrKept(input.targetUrl, current.targetUrl),
    price: input.price === undefined ? current.price : input.price,
    isActive: input.isActive ?? current.isActive,
    startDate,
    endDate,
  };
  await AdvertisementModel.replaceOne({ _id: ad._id }, ad, { upsert: true });
  return presentManagedAd(ad);
}

function announceChange(tx: Tx): void {
  tx.push('everyone', 'ads:changed', {});
  announceList(tx, 'advertisements');
  tx.touch('ads', 'admin-stats');
}

export async function createAd(admin: Viewer, input: AdInput): Promise<ManagedAd> {
  const blank = new AdvertisementModel({ _id: await nextId(AdvertisementModel) }).toObject();
  return transaction([], async (tx) => {
    const ad = await store(admin, blank, input);
    await logAdminAction(tx, admin, { action: 'ad.create', subject: ad.title });
    announceChange(tx);
    return ad;
  });
}

export function updateAd(admin: Viewer, id: number, input: AdChanges): Promise<ManagedAd> {
  return transaction([adKey(id)], async (tx) => {
    const ad = await store(admin, await loadAd(id), input);
    await logAdminAction(tx, admin, { action: 'ad.edit', subject: ad.title });
    announceChange(tx);
    return ad;
  });
}

export function deleteAd(admin: Viewer, id: number): Promise<void> {
  return transaction([adKey(id)], async (tx) => {
    const { title } = await loadAd(id);
    await AdvertisementModel.deleteOne({ _id: id });
    await releaseBelongings('advertisements', id);
    await claimImage(admin, { kind: 'ad', id }, null);
    await logAdminAction(tx, admin, { action: 'ad.delete', subject: title });
    announceChange(tx);
  });
}
