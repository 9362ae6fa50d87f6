import { array, object, string, type InferType } from 'yup';
import { ACCOUNT_LIMITS, EXPERIENCE_OPTIONS } from '../accounts';
import { DIGEST_CHOICES } from '../digest';
import { LIMITS } from '../limits';
import { usernameField } from './auth';
import { authorSchema } from './author';
import { choice, out, pageQuerySchema, text } from './fields';
import { MAIL_TYPES } from './notifications';

const profileDetailsSchema = authorSchema.shape({
  location: out.text.nullable(),
  experience: out.text.nullable(),
  bio: out.text.nullable(),
  expertise: out.text.nullable(),
  isAdmin: out.boolean,
  createdAt: out.date,
});
export type ProfileDetails = InferType<typeof profileDetailsSchema>;

/** What anyone may read about a member. The counts are of public sections. */
export const profileSchema = profileDetailsSchema.shape({
  repliesCount: out.number,
  /** Their accepted replies to the questions of others. */
  solutionsCount: out.number,
});
export type Profile = InferType<typeof profileSchema>;

/** A member as they see themselves. */
export const userSchema = profileDetailsSchema.shape({
  email: out.text.nullable(),
  isEmailVerified: out.boolean,
  hasPassword: out.boolean,
  hasTwoStep: out.boolean,
  recoveryCodesLeft: out.number,
  /** Their role gives them no rights until they set up two-step sign-in. */
  needsTwoStep: out.boolean,
  mailTypes: array(string().oneOf(MAIL_TYPES).defined()).defined(),
  digest: string().oneOf(DIGEST_CHOICES).defined(),
  usernameChangeCount: out.number,
  mutedSectionIds: array(out.number).defined(),
  mutedPostIds: array(out.number).defined(),
  /** When they joined, or last marked everything as read. Nothing older is new to them. */
  caughtUpAt: out.date,
});
export type User = InferType<typeof userSchema>;

const { lineLength, bioLength, expertiseLength } = ACCOUNT_LIMITS;

/** What is left out stays; null or blank text clears a field. */
export const updateProfileSchema = object({
  username: usernameField,
  firstName: text('First name', lineLength).nullable(),
  lastName: text('Last name', lineLength).nullable(),
  title: text('Professional title', lineLength).nullable(),
  selfAppointedTitle: text('Self-appointed title', lineLength).nullable(),
  location: text('Location', lineLength).nullable(),
  experience: text('Experience', lineLength)
    .oneOf(
      ['', ...EXPERIENCE_OPTIONS],
      `Experience must be one of ${EXPERIENCE_OPTIONS.join(', ')}`,
    )
    .nullable(),
  bio: text('Bio', bioLength).nullable(),
  expertise: text('Areas of expertise', expertiseLength).nullable(),
  profileImageUrl: text('Profile image', LIMITS.urlLength).nullable(),
});
export type UpdateProfileInput = InferType<typeof updateProfileSchema>;

export const userQuerySchema = pageQuerySchema.shape({
  search: text('Search', LIMITS.searchLength),
});
export type UserQuery = InferType<typeof userQuerySchema>;

export const mailPreferencesSchema = object({
  mailTypes: array(choice('Each mail type', MAIL_TYPES).required('A mail type is blank'))
    .typeError('mailTypes must be a list')
    .max(MAIL_TYPES.length, 'mailTypes names a type twice')
    .required('mailTypes is required'),
  /** Left out, it stays. */
  digest: choice('digest', DIGEST_CHOICES),
});
export type MailPreferences = InferType<typeof mailPreferencesSchema>;
