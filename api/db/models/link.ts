import { defineModel, expiresBy, field } from './define';

export type LinkPurpose = 'setup' | 'reset' | 'verify' | 'invitation';

/** A link that works once. */
export interface LinkRecord {
  _id: number;
  digest: string;
  purpose: LinkPurpose;
  /** Whose account it acts on. */
  userId: number | null;
  /** The admin who made it. It goes when their rights do. */
  makerId: number | null;
  /** The groups that an invited member joins. */
  groupIds: number[];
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
    makerId: field.numberOrNull,
    groupIds: [Number],
    email: field.textOrNull,
    expiresAt: field.date,
    createdAt: field.now,
  },
  [[{ digest: 1 }, { unique: true }], [{ purpose: 1, userId: 1 }], expiresBy('expiresAt')],
  {
    userId: { owner: 'users', fate: 'erase' },
    makerId: { owner: 'users', fate: 'erase' },
    groupIds: { owner: 'groups', fate: 'clear' },
  },
);
