import { Schema } from 'mongoose';
import { defineModel, field } from './define';

/** The time that a digest covers, and the threads and replies that it links to. */
export interface DigestContents {
  since: Date;
  until: Date;
  postIds: number[];
  commentIds: number[];
}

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
  digest?: DigestContents;
  to: string;
  subject: string;
  text: string;
  unsubscribeUrl: string | null;
  attempts: number;
  /** The attempts that are known to have failed. One that was cut short may have gone through. */
  failures?: number;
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

/** Digests go last, so that thousands of them hold up no password reset. */
export const SENDING_ORDER = { 'digest.until': 1, dueAt: 1 } as const;

export const OutboxModel = defineModel<OutboxRecord>(
  'outbox',
  {
    _id: field.text,
    userId: field.numberOrNull,
    linkId: field.numberOrNull,
    notificationIds: [Number],
    digest: Schema.Types.Mixed,
    to: field.text,
    subject: field.text,
    text: field.text,
    unsubscribeUrl: field.textOrNull,
    attempts: field.count,
    failures: Number,
    dueAt: field.now,
    createdAt: field.now,
    cause: String,
    failedAt: Date,
    failingSince: Date,
    isOvertaken: Boolean,
  },
  [[SENDING_ORDER]],
  {
    userId: { owner: 'users', fate: 'erase' },
    linkId: { owner: 'links', fate: 'outlive' },
  },
);
