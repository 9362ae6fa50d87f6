import { defineModel, expiresBy, field } from './define';

/** Notes that one viewer saw one post on one day, or one ad in one hour. `_id` is a keyed hash. */
export const ViewModel = defineModel<{ _id: string; createdAt: Date }>(
  'views',
  { _id: field.text, createdAt: field.now },
  [expiresBy('createdAt', 25 * 60 * 60)],
);
