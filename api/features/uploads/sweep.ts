import { TICKET_SECONDS, UploadModel, type Holder } from '@api/db/models/upload';
import { storage } from '@api/storage/storage';
import { log } from '@api/system/log';

/** Erases at once what these holders alone hold or held. If the store is away, the next sweep does it. */
export async function eraseFilesOf(holders: Partial<Holder>): Promise<void> {
  const released = { sweepAt: { $gte: new Date(0) }, formerHolders: { $elemMatch: holders } };
  const ids = await UploadModel.distinct('_id', {
    $or: [{ holders: { $elemMatch: holders } }, released],
  });
  if (ids.length === 0) return;
  await UploadModel.updateMany({ _id: { $in: ids } }, { $pull: { holders }, sweepAt: new Date() });
  await eraseUnheld(ids);
}

/** Erases those of these files that nothing holds. Their `sweepAt` must have come. */
export async function eraseUnheld(ids: string[]): Promise<void> {
  await UploadModel.updateMany({ _id: { $in: ids }, holders: [] }, { isErased: true });
  try {
    for (const id of ids) await eraseIfUnclaimed(id);
  } catch (err) {
    log.warn({ err }, 'Erased files are no longer served, but are still in the store');
  }
}

export async function sweepUnclaimed(stopping: AbortSignal): Promise<void> {
  for await (const { _id } of UploadModel.find(unclaimed(), '_id').lean().cursor()) {
    if (stopping.aborted) return;
    await eraseIfUnclaimed(_id);
  }
}

/** Removes what was sent but never checked, and what a crash left half written. */
export async function sweepIncoming(stopping: AbortSignal): Promise<void> {
  const store = await storage();
  for await (const { key, modifiedAt } of store.list('incoming')) {
    if (stopping.aborted) return;
    if (Date.now() - modifiedAt.getTime() > TICKET_SECONDS * 1000) await store.remove(key);
  }
}

function unclaimed(): { sweepAt: { $lte: Date }; holders: { $size: 0 } } {
  return { sweepAt: { $lte: new Date() }, holders: { $size: 0 } };
}

/** The mark shuts out a claim that comes meanwhile; the record goes last, so a failure is retried. */
async function eraseIfUnclaimed(_id: string): Promise<void> {
  const { matchedCount } = await UploadModel.updateOne({ _id, ...unclaimed() }, { isErased: true });
  if (matchedCount === 0) return;
  const store = await storage();
  await store.remove(`files/${_id}`);
  await store.remove(`thumbnails/${_id}`);
  await UploadModel.deleteOne({ _id });
}
