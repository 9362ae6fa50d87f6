import { defineModel, field } from './define';

export interface LikeRecord {
  userId: number;
  postId: number;
  /** Null for a like on the post itself. */
  commentId: number | null;
  createdAt: Date;
}

export const LikeModel = defineModel<LikeRecord>(
  'likes',
  {
    userId: field.number,
    postId: field.number,
    commentId: field.numberOrNull,
    createdAt: field.now,
  },
  [[{ userId: 1, commentId: 1, postId: 1 }, { unique: true }], [{ postId: 1, commentId: 1 }]],
  {
    userId: {
      owner: 'users',
      fate: 'keep',
      exported: { as: 'likes', fields: 'postId commentId createdAt' },
    },
    postId: { owner: 'posts', fate: 'erase', isMany: true },
    commentId: { owner: 'comments', fate: 'erase' },
  },
);
