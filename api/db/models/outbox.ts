import { defineModel, field } from './define';

/** A mail that the mail server has not yet taken. */
export interface OutboxRecord {
  /** Also the first part of its Message-ID, which so stays the same on every attempt. */
  _id: string;
  /** The member it is for, so that it goes with their account. */
  userId: number | null;
  /** The link that it carries. Revoking that takes the mail back; its running out does not. */
  linkId: number | null;
  /** Those that it tells of. Mail that was queued before this field has none. */
  notificationIds?: number[];
  to: string;
  subject: string;
  text: string;
  unsubscribeUrl: string | null;
  attempts: number;
  /** When it is next tried. A server moves this ahead while sending, so no other sends it too. */
  dueAt: Date;
  createdAt: Date;
  /** Why it failed, when last and when first. Any mail that goes through clears these on all. */
  cause?: string;
  failedAt?: Date;
  failingSince?: Date;
  /** Another mail has gone through since this one first failed. */
  isOvertaken?: boolean;
}

export const OutboxModel = defineModel<OutboxRecord>(
  'outbox',
  {
    _id: field.text,
    userId: field.numberOrNull,
    linkId: field.numberOrNull,
    notificationIds: [Number],
    to: field.text,
    subject: field.text,
    text: field.text,
    unsubscribeUrl: field.textOrNull,
    attempts: field.count,
    dueAt: field.now,
    createdAt: field.now,
    cause: String,
    failedAt: Date,
    failingSince: Date,
    isOvertaken: Boolean,
  },
  [[{ dueAt: 1 }]],
  {
    userId: { owner: 'users', fate: 'erase' },
    linkId: { owner: 'links', fate: 'outlive' },
  },
);
