import { Refusal } from '@web/data/api-error';

export const NO_UPLOADER =
  'The uploader could not be loaded. Check the connection and try again, or reload the page.';

/** Uppy is large, so it loads when the first file is picked. */
export function loadUploader(): Promise<typeof import('./upload-queue')> {
  return import('./upload-queue').catch(() => {
    throw new Refusal(NO_UPLOADER);
  });
}
