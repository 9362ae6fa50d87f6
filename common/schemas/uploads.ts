import { object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { attachmentSchema } from './content';
import { out, requiredText, text, wholeNumber } from './fields';

export const startUploadSchema = object({
  name: text('File name', 255).nullable(),
  /** Lets a file that is too large be refused before it is sent. */
  size: wholeNumber('Size'),
});
export type StartUploadInput = InferType<typeof startUploadSchema>;

export const uploadTargetSchema = object({ uploadURL: out.text });
export type UploadTarget = InferType<typeof uploadTargetSchema>;

export const finishUploadSchema = object({
  fileURL: requiredText('fileURL', 2 * LIMITS.urlLength),
});

export const finishedUploadSchema = attachmentSchema.shape({ objectPath: out.text });
export type FinishedUpload = InferType<typeof finishedUploadSchema>;

export const keyParamsSchema = object({ key: requiredText('Key', LIMITS.urlLength) });
