import AwsS3, { type AwsS3MultipartOptions, type AwsS3UploadParameters } from '@uppy/aws-s3';
import type { Body, Meta } from '@uppy/core';
import { ApiError } from '@web/data/api-error';
import { startUpload } from '@web/data/api/uploads';
import { asUploadError } from './upload-error';

/** One PUT a file, whether it goes to S3 or to the forum's own disk. */
export const transport = {
  shouldUseMultipart: false,
  getUploadParameters: askWhereToSend,
  uploadPartBytes: sendBytes,
} satisfies AwsS3MultipartOptions<Meta, Body>;

/** Runs for every attempt, so a retry never meets an address that has expired. */
async function askWhereToSend(file: {
  name: string;
  size: number | null;
}): Promise<AwsS3UploadParameters> {
  try {
    const { uploadURL } = await startUpload({ name: file.name, size: file.size ?? undefined });
    const url = new URL(uploadURL, location.href);
    // Only the path is used, since the server's own host name may differ from the one in the
    // browser.
    if (url.pathname.startsWith('/api/objects/')) {
      return { method: 'PUT', url: location.origin + url.pathname };
    }
    return { method: 'PUT', url: uploadURL };
  } catch (error) {
    throw asUploadError(error, 'Failed to get upload URL');
  }
}

function sendBytes(
  options: Parameters<typeof AwsS3.uploadPartBytes>[0],
): ReturnType<typeof AwsS3.uploadPartBytes> {
  const report = options.onProgress as (progress: unknown) => void;
  return new Promise((resolve, reject) => {
    AwsS3.uploadPartBytes({
      ...options,
      onProgress(progress: unknown) {
        report(progress);
        // Uppy never finishes if a proxy or a bucket's CORS rules hide the ETag header, which we do
        // not need. So we finish on the progress event that Uppy makes itself on success, which is
        // no `ProgressEvent`.
        if (!(progress instanceof ProgressEvent)) resolve({ ETag: '' });
      },
    }).then(resolve, (error: unknown) => reject(explain(error)));
  });
}

function explain(error: unknown): Error {
  // Passed on unchanged, because Uppy recognises a cancelled upload by this error.
  if (error instanceof DOMException) return error;
  const source = error instanceof Error && 'source' in error ? error.source : null;
  const answer =
    source instanceof XMLHttpRequest ? new ApiError(source.status, source.responseText) : null;
  return asUploadError(answer, 'Upload failed');
}
