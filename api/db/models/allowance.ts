import { defineModel, expiresBy, field } from './define';

/** The counters of rate-limiter-flexible, in its own format. */
export const AllowanceModel = defineModel<{ key: string; points: number; expire: Date }>(
  'allowances',
  { key: field.text, points: field.count, expire: field.date },
  [[{ key: 1 }, { unique: true }], expiresBy('expire')],
);
