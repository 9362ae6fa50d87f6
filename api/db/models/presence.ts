import { defineModel, expiresBy, field } from './define';

/** The members connected to one server. It keeps this fresh; a dead server's record expires. */
export const PresenceModel = defineModel<{ _id: string; userIds: number[]; expiresAt: Date }>(
  'presence',
  { _id: field.text, userIds: [Number], expiresAt: field.date },
  [expiresBy('expiresAt')],
  {
    userIds: { owner: 'users', fate: 'outlive' },
  },
);
