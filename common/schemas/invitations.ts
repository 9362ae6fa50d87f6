import { array, object, type InferType } from 'yup';
import { emailField } from './auth';
import { authorSchema } from './author';
import { out } from './fields';
import { groupIdsField } from './groups';

/** One that is not yet used. */
export const invitationSchema = object({
  id: out.number,
  email: out.text.nullable(),
  /** The groups that the new member joins. */
  groupIds: array(out.number).defined(),
  createdBy: authorSchema,
  expiresAt: out.date,
  createdAt: out.date,
});
export type Invitation = InferType<typeof invitationSchema>;

/** The one answer that holds the link. */
export const newInvitationSchema = invitationSchema.shape({ url: out.text, isMailed: out.boolean });
export type NewInvitation = InferType<typeof newInvitationSchema>;

export const createInvitationSchema = object({
  email: emailField.nullable(),
  groupIds: groupIdsField('groupIds'),
});
export type InvitationInput = InferType<typeof createInvitationSchema>;
