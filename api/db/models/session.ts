import { Schema } from 'mongoose';
import type { Ban } from '@common/schemas/bans';
import { defineModel, expiresBy, field } from './define';

export interface SessionData {
  userId?: number;
  /** The member's `sessionEpoch`. */
  epoch?: number;
  /** While someone is away at the sign-in provider: where they were, and grant's own state. */
  returnTo?: string;
  grant?: { state?: string; nonce?: string };
  /** Why someone who came back from the provider was not let in. */
  ban?: Ban;
  /** They accepted the terms before they left for the provider. */
  acceptsTerms?: boolean;
  /** The invitation that they left with. Its secret is not stored. */
  invitationId?: number;
}

export interface SessionRecord {
  /** The digest of the key in the cookie. */
  _id: string;
  data: SessionData;
  expiresAt: Date;
}

export const SessionModel = defineModel<SessionRecord>(
  'sessions',
  { _id: field.text, data: Schema.Types.Mixed, expiresAt: field.date },
  [[{ 'data.userId': 1 }], expiresBy('expiresAt')],
  {
    'data.userId': { owner: 'users', fate: 'erase' },
  },
);
