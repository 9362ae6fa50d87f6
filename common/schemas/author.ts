import { object, string, type InferType } from 'yup';
import { ROLES } from '../abilities';
import { out } from './fields';

/** A member as shown beside what they wrote. */
export const authorSchema = object({
  id: out.number,
  username: out.text,
  firstName: out.text.nullable(),
  lastName: out.text.nullable(),
  profileImageUrl: out.text.nullable(),
  title: out.text.nullable(),
  selfAppointedTitle: out.text.nullable(),
  role: string().oneOf(ROLES).defined(),
});
export type Author = InferType<typeof authorSchema>;
