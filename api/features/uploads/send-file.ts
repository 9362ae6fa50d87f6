import contentDisposition from 'content-disposition';
import type { Context } from 'koa';
import { config } from '@api/config/config';
import type { UploadRecord } from '@api/db/models/upload';
import { storage } from '@api/storage/storage';
import { notFound } from '@api/system/http-errors';
import { UNKNOWN_TYPE } from './check-file';

/** Only a checked image is shown. Anything else downloads, so no upload can act as a page. */
export async function sendFile(
  ctx: Context,
  { _id, name, width, contentType }: UploadRecord,
  folder: 'files' | 'thumbnails',
): Promise<void> {
  const isImage = width !== null;
  const etag = `"${folder}-${_id}"`;
  // Not `ctx.fresh`: the bytes never change, so even a reload need not fetch them again.
  if (ctx.get('If-None-Match') === etag) {
    ctx.status = 304;
  } else {
    const file = await (await storage()).read(`${folder}/${_id}`);
    if (!file) throw notFound('File');
    ctx.body = file.body;
    ctx.length = file.size;
    ctx.set(
      'Content-Type',
      folder === 'thumbnails' ? 'image/webp' : isImage ? contentType : UNKNOWN_TYPE,
    );
  }
  // Feed readers and link previews show a public forum's images on their own sites.
  if (isImage && !config().privateForum) ctx.set('Cross-Origin-Resource-Policy', 'cross-origin');
  ctx.set({
    ETag: etag,
    // No shared cache may keep a file that its author has deleted.
    'Cache-Control': 'private, max-age=3600',
    'Content-Disposition': contentDisposition(name, {
      type: isImage ? 'inline' : 'attachment',
      fallback: name.replace(/[^ -~]/gu, '_'),
    }),
    'Content-Security-Policy':
      "default-src 'none'; style-src 'unsafe-inline'; sandbox allow-downloads",
  });
}
