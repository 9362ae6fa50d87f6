import { object, string, type InferType } from 'yup';
import { limitField, out } from './fields';
import { postSchema } from './posts';

export const MOST_SUGGESTED = 10;

export const suggestedQuerySchema = object({
  limit: limitField(MOST_SUGGESTED),
});

const reasonSchema = object({
  kind: string()
    .oneOf(['solved', 'replied', 'tag', 'expertise'] as const)
    .defined(),
  /** The title of the thread that they answered, the tag that they watch, or words of their profile. */
  subject: out.text,
  /** The thread that they answered. */
  postId: out.number.nullable(),
});
export type Reason = InferType<typeof reasonSchema>;

export const suggestedPostSchema = postSchema.shape({ reason: reasonSchema });
export type SuggestedPost = InferType<typeof suggestedPostSchema>;
