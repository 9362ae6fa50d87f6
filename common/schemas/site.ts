import { object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { out } from './fields';

const limitFields = Object.fromEntries(Object.keys(LIMITS).map((name) => [name, out.number]));

export const siteConfigSchema = object({
  name: out.text,
  founderHandle: out.text.nullable(),
  contactEmail: out.text.nullable(),
  localAccounts: out.boolean,
  /** The provider's name for its button; null when there is no provider. */
  oidcLabel: out.text.nullable(),
  hasMail: out.boolean,
  isPrivate: out.boolean,
  guestPostLimit: out.number,
  uploadMaxBytes: out.number,
  limits: object(limitFields),
});
export type SiteConfig = InferType<typeof siteConfigSchema>;

export const healthSchema = object({ status: out.text });
