import { Schema } from 'mongoose';
import type { Attachment, Credit, HoldReason } from '@common/schemas/content';
import { field, uniqueWhereSet, type Index } from './define';

/** A post (`commentId` null) or one of its replies. */
export interface Place {
  postId: number;
  commentId: number | null;
}

/** Why a post or reply waits for staff, and since when. */
export interface Hold {
  reason: HoldReason;
  since: Date;
  /** It has never been shown, so approving announces it as new. */
  isNew: boolean;
  /** The first version that only its author and staff have seen. */
  revisionNumber: number;
  /** A reply that was the solution until it was held. */
  wasAccepted?: boolean;
}

export interface Files {
  imageUrl: string | null;
  attachments: Attachment[];
}

/** The filter for what waits for staff. */
export const HELD = { 'hold.since': { $exists: true }, deletedAt: null };

/** What posts and replies both store. */
export interface WritingRecord extends Files {
  _id: number;
  rev: number;
  authorId: number;
  content: string;
  /** The threads that `content` links to. They may be hidden, or not exist. */
  linkedPostIds: number[];
  /** The like records plus `importedLikes`. */
  likesCount: number;
  importedLikes: number;
  credit: Credit | null;
  importKey: string | null;
  idempotencyKey: string | null;
  /** It is deleted or held, and so in no list or count. An index serves one boolean best. */
  isHidden: boolean;
  deletedAt: Date | null;
  /** Deleting leaves it, so what is restored waits for staff again. */
  hold: Hold | null;
  /** Staff have approved it, so flags no longer hide it, even after an edit. */
  isApproved: boolean;
  /** Of a newcomer's text, to tell when it comes again. */
  fingerprint?: string;
  createdAt: Date;
  editedAt: Date | null;
  /** The last edit, or the current version, is not the author's. */
  isEditedByStaff: boolean;
  /** The number of the current version. A change of title, text or files makes one. */
  revisionNumber: number;
  /** Who saved the current version, and when. Both are null until the forum records an edit. */
  revisedById: number | null;
  revisedAt: Date | null;
}

export const fileFields = {
  imageUrl: field.textOrNull,
  attachments: { type: Schema.Types.Mixed, default: () => [] },
};

export const writingFields = {
  _id: field.number,
  rev: field.rev,
  authorId: field.number,
  content: field.text,
  linkedPostIds: [Number],
  ...fileFields,
  likesCount: field.count,
  importedLikes: field.count,
  credit: { type: Schema.Types.Mixed, default: null },
  importKey: field.textOrNull,
  idempotencyKey: field.textOrNull,
  isHidden: field.flag,
  deletedAt: field.dateOrNull,
  hold: { type: Schema.Types.Mixed, default: null },
  isApproved: field.flag,
  fingerprint: String,
  createdAt: field.now,
  editedAt: field.dateOrNull,
  isEditedByStaff: field.flag,
  revisionNumber: field.rev,
  revisedById: field.numberOrNull,
  revisedAt: field.dateOrNull,
};

export const HAS_LINKS = { linkedPostIds: { $gt: 0 } };

export const writingIndexes: Index[] = [
  [{ linkedPostIds: 1 }, { partialFilterExpression: HAS_LINKS }],
  uniqueWhereSet('idempotencyKey', { authorId: 1 }),
  uniqueWhereSet('importKey'),
  [{ deletedAt: -1 }, { partialFilterExpression: { isHidden: true } }],
  [{ 'hold.since': 1, authorId: 1 }, { partialFilterExpression: HELD }],
  [{ fingerprint: 1 }, { sparse: true }],
];

/** The projection that leaves out the whole text, which may be large. */
export const WITHOUT_CONTENT = { content: 0 } as const;

export const EXPORTED_WRITING =
  'content imageUrl attachments likesCount deletedAt createdAt editedAt';
