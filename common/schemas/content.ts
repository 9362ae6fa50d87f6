import { array, object, string, type ArraySchema, type AnyObject, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { plural } from '../numbers';
import { flag, out, requiredText, text } from './fields';

// What posts and replies have in common.

export const attachmentSchema = object({
  url: out.text,
  name: out.text,
  size: out.number,
  contentType: out.text,
  /** The last three are null unless the file is an image. */
  thumbnailUrl: out.text.nullable(),
  width: out.number.nullable(),
  height: out.number.nullable(),
});
export type Attachment = InferType<typeof attachmentSchema>;

/** Where imported text came from, and under which terms. */
export const creditSchema = object({
  authorName: out.text,
  site: out.text,
  url: out.text.nullable(),
  licence: out.text,
  licenceUrl: out.text.nullable(),
});
export type Credit = InferType<typeof creditSchema>;

const HOLD_REASONS = ['first', 'links', 'mentions', 'repeat', 'burst', 'flags'] as const;
export type HoldReason = (typeof HOLD_REASONS)[number];

export const holdReasonField = string().oneOf(HOLD_REASONS);

export const holdFields = {
  /** It waits for staff, and only they and its author can see it. */
  isHeld: out.boolean,
  holdReason: holdReasonField.defined().nullable(),
};

export const likeResultSchema = object({ liked: out.boolean, likesCount: out.number });
export type LikeResult = InferType<typeof likeResultSchema>;

export const imageUrlField = text('Image address', LIMITS.urlLength).nullable();

export function attachmentsField(most: number): ArraySchema<string[] | undefined, AnyObject> {
  return array(requiredText('Attachment', LIMITS.urlLength))
    .typeError('Attachments must be a list')
    .max(most, `At most ${plural(most, 'file')} can be attached`);
}

/** What an edit takes beside the fields that it changes. */
export const editFields = {
  baseEditedAt: text('baseEditedAt', 40)
    .datetime('baseEditedAt must be an ISO 8601 date in UTC')
    .nullable(),
  /** Hides every earlier version from all but staff, also the one that this edit replaces. */
  hideRevisions: flag('hideRevisions'),
};

export const deleteQuerySchema = object({ permanent: flag('permanent') });
