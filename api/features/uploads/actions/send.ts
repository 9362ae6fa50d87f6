import type { IncomingMessage } from 'node:http';
import { finished, Transform, type Readable } from 'node:stream';
import { formatSize } from '@common/format-size';
import { formatNumber } from '@common/numbers';
import type { StartUploadInput, UploadTarget } from '@common/schemas/uploads';
import type { Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import { UploadTicketModel } from '@api/db/models/upload';
import { storage } from '@api/storage/storage';
import { badRequest, conflict, forbidden, HttpError } from '@api/system/http-errors';
import { newKey } from '../keys';

const URL_SECONDS = 15 * 60;

export function refuseOversized(size: number): void {
  if (size > config().uploadMaxBytes) throw oversized();
}

function oversized(): HttpError {
  const limit = config().uploadMaxBytes;
  return new HttpError(
    413,
    `A file must be at most ${formatSize(limit)} (${formatNumber(limit)} bytes)`,
  );
}

/** The first step: says where to send a file. `origin` is the forum as the caller reached it. */
export async function startUpload(
  viewer: Viewer,
  { name, size }: StartUploadInput,
  origin: string,
): Promise<UploadTarget> {
  refuseOversized(size ?? 0);
  const _id = newKey();
  await UploadTicketModel.create({ _id, uploaderId: viewer.id, name });
  const presigned = await (await storage()).presignWrite(`incoming/${_id}`, URL_SECONDS, size);
  return { uploadURL: presigned ?? `${origin}/api/objects/upload/${_id}` };
}

/** The second step, on a forum that keeps files on its own disk. */
export async function receiveUpload(ticketId: string, request: IncomingMessage): Promise<void> {
  const ticket = config().s3 ? null : await UploadTicketModel.findById(ticketId).lean();
  if (!ticket || Date.now() - ticket.createdAt.getTime() > URL_SECONDS * 1000) {
    throw forbidden('This upload address has expired. Ask for a new one.');
  }
  if (ticket.uploadId) throw conflict('This file has been checked, and cannot be replaced');
  const announced = Number(request.headers['content-length'] ?? 0);
  refuseOversized(announced);

  await (await storage()).write(`incoming/${ticketId}`, readUpToLimit(request), announced);
}

/** Not `pipeline`, which would close the connection before a refusal could be sent. */
function readUpToLimit(request: IncomingMessage): Readable {
  let size = 0;
  const body = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      size += chunk.length;
      done(size > config().uploadMaxBytes ? oversized() : null, chunk);
    },
  });
  finished(request, (error) => error && body.destroy(badRequest('The upload was cut off')));
  // An error is ignored here: the store gets it when it reads the stream, which may be later.
  return request.pipe(body).on('error', () => undefined);
}
