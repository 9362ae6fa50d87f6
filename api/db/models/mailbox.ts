import { defineModel, expiresBy, field } from './define';

/** What is kept of the address of the member `_id`, who is banned or has just left. */
export interface MailboxRecord {
  _id: number;
  /** `mailboxDigest(email)`. */
  digest: string;
  /** Null while the member is banned. */
  expiresAt: Date | null;
}

export const MailboxModel = defineModel<MailboxRecord>(
  'mailboxes',
  { _id: field.number, digest: field.text, expiresAt: field.dateOrNull },
  [[{ digest: 1 }], expiresBy('expiresAt')],
  { _id: { owner: 'users', fate: 'keep' } },
);
