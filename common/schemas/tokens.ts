import { object, type InferType } from 'yup';
import { ACCOUNT_LIMITS } from '../accounts';
import { out, requiredText } from './fields';

export const tokenSchema = object({
  id: out.number,
  name: out.text,
  lastUsedAt: out.date.nullable(),
  createdAt: out.date,
});
export type Token = InferType<typeof tokenSchema>;

/** The one answer that holds the secret. */
export const newTokenSchema = tokenSchema.shape({ token: out.text });
export type NewToken = InferType<typeof newTokenSchema>;

export const createTokenSchema = object({
  name: requiredText('Name', ACCOUNT_LIMITS.tokenNameLength),
});
