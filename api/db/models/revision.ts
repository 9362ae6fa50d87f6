import { defineModel, field } from './define';
import { fileFields, type Files, type Place } from './writing';

/**
 * An earlier version of a post or reply. The current one is in that record alone. It names the
 * files that were attached, but does not keep them from being erased.
 */
export interface RevisionRecord extends Place, Files {
  _id: number;
  number: number;
  /** Whose post or reply it is. */
  authorId: number;
  /** Who saved this version. */
  editorId: number;
  title: string | null;
  content: string;
  /** The uploads that its text shows. */
  imageKeys: string[];
  isHidden: boolean;
  /** The record stays, emptied, so that the history shows where something is missing. */
  isErased: boolean;
  createdAt: Date;
}

export const RevisionModel = defineModel<RevisionRecord>(
  'revisions',
  {
    _id: field.number,
    postId: field.number,
    commentId: field.numberOrNull,
    number: field.number,
    authorId: field.number,
    editorId: field.number,
    title: field.textOrNull,
    content: field.text,
    ...fileFields,
    imageKeys: [String],
    isHidden: field.flag,
    isErased: field.flag,
    createdAt: field.date,
  },
  [
    [{ postId: 1, commentId: 1, number: 1 }, { unique: true }],
    [{ authorId: 1, isHidden: 1 }],
    [{ imageKeys: 1 }],
  ],
  {
    authorId: {
      owner: 'users',
      fate: 'keep',
      exported: {
        as: 'revisions',
        fields: 'postId commentId number title content imageUrl attachments createdAt',
        where: { isHidden: false },
      },
    },
    editorId: { owner: 'users', fate: 'keep' },
    postId: { owner: 'posts', fate: 'erase', isMany: true },
    commentId: { owner: 'comments', fate: 'erase' },
  },
);
