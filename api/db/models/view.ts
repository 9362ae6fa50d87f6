import { defineModel, expiresBy, field } from './define';

/** Notes that one viewer opened one post on one day. `_id` is a keyed hash of the three. */
export const ViewModel = defineModel<{ _id: string; createdAt: Date }>(
  'views',
  { _id: field.text, createdAt: field.now },
  [expiresBy('createdAt', 25 * 60 * 60)],
);
