import {
  finishedUploadSchema,
  finishUploadSchema,
  keyParamsSchema,
  startUploadSchema,
  uploadTargetSchema,
} from '@common/schemas/uploads';
import { route, type Route } from '@api/http/route';
import { finishUpload } from './actions/finish';
import { receiveUpload, startUpload } from './actions/send';
import { findReadableUpload } from './queries';
import { sendFile } from './send-file';

export const uploadRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/api/objects/upload',
    summary: 'Start an upload: answers the address to PUT the file to',
    access: 'member',
    rateLimit: 'upload',
    body: startUploadSchema,
    response: uploadTargetSchema,
    handle: ({ viewer, body, ctx }) => startUpload(viewer, body, `${ctx.protocol}://${ctx.host}`),
  }),
  route({
    method: 'PUT',
    path: '/api/objects/upload/:key',
    summary: 'Send the file, on a forum without S3. The address is the only credential',
    access: 'open',
    params: keyParamsSchema,
    consumes: 'application/octet-stream',
    status: 200,
    async handle({ params, ctx }) {
      await receiveUpload(params.key, ctx.req);
      // Uploaders made for S3 wait for one.
      ctx.etag = params.key;
    },
  }),
  route({
    method: 'PUT',
    path: '/api/uploads',
    summary: 'Finish an upload: checks the file and answers the path to attach',
    access: 'member',
    body: finishUploadSchema,
    response: finishedUploadSchema,
    handle: ({ viewer, body }) => finishUpload(viewer, body.fileURL),
  }),
  route({
    method: 'GET',
    path: '/objects/:key',
    summary: 'Download a file',
    access: 'reader',
    params: keyParamsSchema,
    produces: 'application/octet-stream',
    handle: async ({ reader, viewer, params, ctx }) =>
      sendFile(ctx, await findReadableUpload(reader, viewer, params.key), 'files'),
  }),
  route({
    method: 'GET',
    path: '/objects/:key/thumbnail',
    summary: 'Get a small copy of an image',
    access: 'reader',
    params: keyParamsSchema,
    produces: 'image/webp',
    handle: async ({ reader, viewer, params, ctx }) =>
      sendFile(ctx, await findReadableUpload(reader, viewer, params.key), 'thumbnails'),
  }),
];
