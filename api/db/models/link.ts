import { defineModel, expiresBy, field } from './define';

export type LinkPurpose = 'setup' | 'reset' | 'verify' | 'invitation';

/** A link that works once. */
export interface LinkRecord {
  _id: number;
  digest: string;
  purpose: LinkPurpose;
  /** Whose account it acts on; for an invitation, who sent it. */
  userId: number | null;
  /** The address that it was made for. */
  email: string | null;
  expiresAt: Date;
  createdAt: Date;
}

export const LinkModel = defineModel<LinkRecord>(
  'links',
  {
    _id: field.number,
    digest: field.text,
    purpose: field.text,
    userId: field.numberOrNull,
    email: field.textOrNull,
    expiresAt: field.date,
    createdAt: field.now,
  },
  [[{ digest: 1 }, { unique: true }], [{ purpose: 1, userId: 1 }], expiresBy('expiresAt')],
  {
    userId: { owner: 'users', fate: 'erase' },
  },
);
