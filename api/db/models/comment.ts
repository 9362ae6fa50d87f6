import { defineModel, field } from './define';
import { EXPORTED_WRITING, writingFields, writingIndexes, type WritingRecord } from './writing';

/** A reply stays as it is while its post is deleted, and shows again when that is restored. */
export interface CommentRecord extends WritingRecord {
  postId: number;
  position: number;
  parentId: number | null;
  isAccepted: boolean;
  /** The number of the version that was accepted. It means nothing unless `isAccepted`. */
  acceptedRevision: number;
}

export function isEditedSinceAccepted(reply: CommentSummary): boolean {
  return reply.isAccepted && reply.revisionNumber > reply.acceptedRevision;
}

export const CommentModel = defineModel<CommentRecord>(
  'comments',
  {
    ...writingFields,
    postId: field.number,
    position: field.number,
    parentId: field.numberOrNull,
    isAccepted: field.flag,
    acceptedRevision: field.rev,
  },
  [
    ...writingIndexes,
    [{ postId: 1, isHidden: 1, position: 1 }],
    [{ authorId: 1, isHidden: 1, createdAt: -1, _id: -1, postId: 1 }],
    [{ createdAt: 1, isHidden: 1 }],
  ],
  {
    authorId: {
      owner: 'users',
      fate: 'keep',
      exported: { as: 'comments', fields: `postId parentId isAccepted ${EXPORTED_WRITING}` },
    },
    revisedById: { owner: 'users', fate: 'keep' },
    postId: { owner: 'posts', fate: 'erase', isMany: true },
    linkedPostIds: { owner: 'posts', fate: 'outlive' },
    parentId: { owner: 'comments', fate: 'clear' },
  },
);

/** A reply without its text. */
export type CommentSummary = Omit<CommentRecord, 'content'>;
