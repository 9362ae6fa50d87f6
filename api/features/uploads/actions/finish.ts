import { DAY_MS, HOUR_MS } from '@common/durations';
import type { FinishedUpload } from '@common/schemas/uploads';
import type { Viewer } from '@api/access/viewer';
import { UploadModel, UploadTicketModel, type UploadTicketRecord } from '@api/db/models/upload';
import { inTurn } from '@api/db/queue';
import { storage } from '@api/storage/storage';
import { badRequest, forbidden, HttpError, notFound } from '@api/system/http-errors';
import { withCheckedFile, type CheckedFile } from '../check-file';
import { cleanFileName } from '../file-name';
import { newKey, ticketIdOf } from '../keys';
import { presentAttachment } from '../presenter';
import { refuseOversized } from './send';

/** How long an upload that no post uses is kept. A draft with a screenshot may wait for days. */
const UNCLAIMED_MS = 7 * DAY_MS;

/** The third step: checks what was sent and keeps it. Safe to repeat. */
export async function finishUpload(viewer: Viewer, fileURL: string): Promise<FinishedUpload> {
  const ticketId = ticketIdOf(fileURL);
  if (!ticketId) throw badRequest('fileURL must be an uploadURL from this forum', 'fileURL');
  // A member's uploads are handled one at a time, so nobody can fill the queue for pictures.
  const uploadId = await inTurn([`uploads:${viewer.id}`], async () => {
    const ticket = await UploadTicketModel.findById(ticketId).lean();
    if (!ticket) throw notFound('Upload');
    if (ticket.uploaderId !== viewer.id) throw forbidden('This upload belongs to another member');
    return ticket.uploadId ?? redeem(ticket);
  });
  const upload = await UploadModel.findOne({ _id: uploadId, isErased: false }).lean();
  if (!upload) throw notFound('Upload');
  const attachment = presentAttachment(upload);
  return { objectPath: attachment.url, ...attachment };
}

async function redeem(ticket: UploadTicketRecord): Promise<string> {
  const store = await storage();
  const key = `incoming/${ticket._id}`;
  // If this fails, the job that removes leftover files tries again.
  const discard = (): Promise<void> => store.remove(key).catch(() => undefined);

  const sent = await store.read(key);
  if (sent) {
    try {
      // The size is checked here too, because a bucket may accept a file of any size.
      refuseOversized(sent.size);
      const uploadId = await withCheckedFile(sent, (file) => keep(ticket, file));
      await UploadTicketModel.updateOne({ _id: ticket._id, uploadId: null }, { uploadId });
    } catch (error) {
      if (error instanceof HttpError && error.status === 413) await discard();
      throw error;
    } finally {
      sent.body.destroy();
    }
    await discard();
  }
  // Another server may have finished the same upload first.
  const uploadId = (await UploadTicketModel.findById(ticket._id).lean())?.uploadId;
  if (!uploadId) throw badRequest('No file has been sent to this address yet', 'fileURL');
  return uploadId;
}

/**
 * The checked bytes get a key that no client can write to. The record comes first, so that a
 * failure at any point leaves only an unclaimed upload, which is swept away.
 */
async function keep(ticket: UploadTicketRecord, file: CheckedFile): Promise<string> {
  const { body, size, contentType, image } = file;
  const _id = newKey();
  await UploadModel.create({
    _id,
    uploaderId: ticket.uploaderId,
    name: cleanFileName(ticket.name, file.extension),
    size,
    contentType,
    width: image?.width,
    height: image?.height,
    sharedUntil: new Date(Date.now() + HOUR_MS),
    sweepAt: new Date(Date.now() + UNCLAIMED_MS),
  });
  const store = await storage();
  await store.write(`files/${_id}`, body, size);
  if (image) await store.write(`thumbnails/${_id}`, image.thumbnail.body, image.thumbnail.size);
  return _id;
}
