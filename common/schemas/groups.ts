import { array, object, type AnyObject, type ArraySchema, type InferType } from 'yup';
import { id, idParamsSchema, out, requiredText } from './fields';

export const GROUP_LIMITS = {
  groups: 500,
  nameLength: 100,
  /** On one section or invitation. */
  listed: 50,
} as const;

export const groupSchema = object({ id: out.number, name: out.text, memberCount: out.number });
export type Group = InferType<typeof groupSchema>;

export const groupInputSchema = object({ name: requiredText('Name', GROUP_LIMITS.nameLength) });
export type GroupInput = InferType<typeof groupInputSchema>;

export const membershipParamsSchema = idParamsSchema.shape({ userId: id('userId').required() });

export function groupIdsField(label: string): ArraySchema<number[] | undefined, AnyObject> {
  return array(id('A group').required('A group must be a number'))
    .typeError(`${label} must be a list`)
    .max(GROUP_LIMITS.listed, `At most ${GROUP_LIMITS.listed} groups can be chosen`);
}
