import { Schema } from 'mongoose';
import type { Attachment, Credit } from '@common/schemas/content';
import { field, uniqueWhereSet, type Index } from './define';

/** A post (`commentId` null) or one of its replies. */
export interface Place {
  postId: number;
  commentId: number | null;
}

/** What posts and replies both store. */
export interface WritingRecord {
  _id: number;
  rev: number;
  authorId: number;
  content: string;
  imageUrl: string | null;
  attachments: Attachment[];
  /** The like records plus `importedLikes`. */
  likesCount: number;
  importedLikes: number;
  credit: Credit | null;
  importKey: string | null;
  idempotencyKey: string | null;
  /** Lists filter on this: an index serves a boolean far better than `deletedAt: null`. */
  isDeleted: boolean;
  deletedAt: Date | null;
  createdAt: Date;
  editedAt: Date | null;
}

export const writingFields = {
  _id: field.number,
  rev: field.rev,
  authorId: field.number,
  content: field.text,
  imageUrl: field.textOrNull,
  attachments: { type: Schema.Types.Mixed, default: () => [] },
  likesCount: field.count,
  importedLikes: field.count,
  credit: { type: Schema.Types.Mixed, default: null },
  importKey: field.textOrNull,
  idempotencyKey: field.textOrNull,
  isDeleted: field.flag,
  deletedAt: field.dateOrNull,
  createdAt: field.now,
  editedAt: field.dateOrNull,
};

export const writingIndexes: Index[] = [
  uniqueWhereSet('idempotencyKey', { authorId: 1 }),
  uniqueWhereSet('importKey'),
  [{ deletedAt: -1 }, { partialFilterExpression: { isDeleted: true } }],
];

/** The projection that leaves out the whole text, which may be large. */
export const WITHOUT_CONTENT = { content: 0 } as const;

export const EXPORTED_WRITING =
  'content imageUrl attachments likesCount isDeleted createdAt editedAt';
