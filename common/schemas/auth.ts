import { object, type InferType } from 'yup';
import { ACCOUNT_LIMITS, isUsername, USERNAME_RULE } from '../accounts';
import { LIMITS } from '../limits';
import { authorSchema } from './author';
import { choice, flag, out, requiredText, text } from './fields';

const { emailLength, passwordLength, shortestPassword } = ACCOUNT_LIMITS;

export const usernameField = text('Username', ACCOUNT_LIMITS.lineLength).test(
  'username',
  `Username must be ${USERNAME_RULE}`,
  (name) => typeof name !== 'string' || isUsername(name),
);

export const emailField = text('E-mail address', emailLength).email(
  'E-mail address must look like name@example.com',
);

const password = text('Password', passwordLength).required('Password is required');
const newPassword = password.min(
  shortestPassword,
  `Password must be at least ${shortestPassword} characters`,
);
const linkToken = requiredText('Token', 200);

/** For an account with two-step sign-in: a code from its authenticator app, or a recovery code. */
export const codeField = text('Code', 40);

const newAccountSchema = object({
  username: usernameField.required('Username is required'),
  email: emailField.required('E-mail address is required'),
  password: newPassword,
});
export type NewAccountInput = InferType<typeof newAccountSchema>;

export const registerSchema = newAccountSchema.shape({
  invitation: text('Invitation', 200),
  /** Must be true once the forum has terms. */
  acceptsTerms: flag('acceptsTerms'),
});
export type RegisterInput = InferType<typeof registerSchema>;

export const loginSchema = object({
  username: requiredText('Username', emailLength),
  password,
  code: codeField,
});
export type LoginInput = InferType<typeof loginSchema>;

export const returnToSchema = object({ returnTo: text('returnTo', LIMITS.urlLength * 8) });

export const providerQuerySchema = returnToSchema.concat(
  registerSchema.pick(['invitation', 'acceptsTerms']),
);
export type ProviderQuery = InferType<typeof providerQuerySchema>;

export const changePasswordSchema = object({
  currentPassword: text('Current password', passwordLength).required(
    'Current password is required',
  ),
  password: newPassword,
});
export type ChangePasswordInput = InferType<typeof changePasswordSchema>;

export const changeEmailSchema = object({
  email: emailField.required('E-mail address is required'),
  /** Needed if the account has one. */
  currentPassword: text('Current password', passwordLength),
});
export type ChangeEmailInput = InferType<typeof changeEmailSchema>;

export const forgotPasswordSchema = newAccountSchema.pick(['email']);

/** The secret of a link that was mailed, printed or copied. */
export const linkTokenSchema = object({ token: linkToken });

export const resetPasswordSchema = linkTokenSchema.shape({
  password: newPassword,
  code: codeField,
});
export type ResetPasswordInput = InferType<typeof resetPasswordSchema>;

export const setupSchema = newAccountSchema.shape({ token: linkToken });
export type SetupInput = InferType<typeof setupSchema>;

export const linkSchema = object({ url: out.text, expiresAt: out.date });
export type Link = InferType<typeof linkSchema>;

/** A reset link that an admin made, and that is not yet used. */
export const resetLinkSchema = object({
  id: out.number,
  member: authorSchema,
  createdBy: authorSchema,
  expiresAt: out.date,
  createdAt: out.date,
});
export type ResetLink = InferType<typeof resetLinkSchema>;

export const linkQuerySchema = linkTokenSchema.shape({
  purpose: choice('Purpose', ['setup', 'reset', 'invitation']).required('Purpose is required'),
});
export type LinkQuery = InferType<typeof linkQuerySchema>;

/** Whom a link is for, where it names anyone. */
export const linkOwnerSchema = object({
  username: out.text.nullable(),
  email: out.text.nullable(),
  /** A reset then needs a code too. */
  hasTwoStep: out.boolean,
});
export type LinkOwner = InferType<typeof linkOwnerSchema>;

export const callbackSchema = object({
  code: text('Code', 8_000),
  state: text('State', 200),
  error: text('Error', 200),
});
export type CallbackQuery = InferType<typeof callbackSchema>;
