import type { InferType } from 'yup';
import { authorSchema } from './author';
import { out } from './fields';

/** What anyone may read about a member. */
export const profileSchema = authorSchema.shape({
  location: out.text.nullable(),
  experience: out.text.nullable(),
  bio: out.text.nullable(),
  expertise: out.text.nullable(),
  isAdmin: out.boolean,
  createdAt: out.date,
});
export type Profile = InferType<typeof profileSchema>;

/** A member as they see themselves. */
export const userSchema = profileSchema.shape({
  email: out.text.nullable(),
  usernameChangeCount: out.number,
});
export type User = InferType<typeof userSchema>;
