import { array, object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { out, requiredText } from './fields';
import { pageNameField } from './pages';

const limitFields = Object.fromEntries(Object.keys(LIMITS).map((name) => [name, out.number]));

export const logoSchema = object({ url: out.text, width: out.number, height: out.number });
export type Logo = InferType<typeof logoSchema>;

export const logoInputSchema = object({ imageUrl: requiredText('imageUrl', LIMITS.urlLength) });

const shadesSchema = object({ base: out.text, hover: out.text, soft: out.text });
export type AccentShades = InferType<typeof shadesSchema>;

const accentSchema = object({ light: shadesSchema, dark: shadesSchema });
export type Accent = InferType<typeof accentSchema>;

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
  logo: logoSchema.nullable(),
  /** The shades of an admin's accent colour; null for the built-in one. */
  accent: accentSchema.nullable(),
  /** The pages that have an admin's text. */
  pages: array(pageNameField).defined(),
});
export type SiteConfig = InferType<typeof siteConfigSchema>;

export const healthSchema = object({ status: out.text });
