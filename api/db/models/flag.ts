import { defineModel, field } from './define';

/** An open report. It goes when staff dismiss it, or with what it points to. */
export interface FlagRecord {
  _id: number;
  postId: number;
  /** Null for a flag on the post itself. */
  commentId: number | null;
  reporterId: number;
  reason: string;
  createdAt: Date;
}

export const FlagModel = defineModel<FlagRecord>(
  'flags',
  {
    _id: field.number,
    postId: field.number,
    commentId: field.numberOrNull,
    reporterId: field.number,
    reason: field.text,
    createdAt: field.now,
  },
  [[{ postId: 1, commentId: 1, reporterId: 1 }, { unique: true }]],
  {
    reporterId: {
      owner: 'users',
      fate: 'keep',
      exported: { as: 'flags', fields: 'postId commentId reason createdAt' },
    },
    postId: { owner: 'posts', fate: 'erase' },
    commentId: { owner: 'comments', fate: 'erase' },
  },
);
