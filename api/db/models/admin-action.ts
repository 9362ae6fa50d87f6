import type { AdminAction } from '@common/schemas/moderation';
import { defineModel, field } from './define';

/** One line of the log. Members are kept by id, so no name outlives a deleted account. */
export interface AdminActionRecord {
  _id: number;
  action: AdminAction;
  /** Null for the command line. */
  adminId: number | null;
  userId: number | null;
  postId: number | null;
  commentId: number | null;
  subject: string | null;
  /** Only the edit of a section has them. */
  changes?: string[];
  createdAt: Date;
}

export const AdminActionModel = defineModel<AdminActionRecord>(
  'adminactions',
  {
    _id: field.number,
    action: field.text,
    adminId: field.numberOrNull,
    userId: field.numberOrNull,
    postId: field.numberOrNull,
    commentId: field.numberOrNull,
    subject: field.textOrNull,
    changes: { type: [String], default: undefined },
    createdAt: field.now,
  },
  [[{ postId: 1 }], [{ action: 1, postId: 1 }]],
  {
    adminId: { owner: 'users', fate: 'keep' },
    userId: { owner: 'users', fate: 'keep' },
    postId: { owner: 'posts', fate: 'outlive' },
    commentId: { owner: 'comments', fate: 'outlive' },
  },
);

/** An order to remove what the member `_id` wrote. It stays until nothing is left. */
export interface PurgeRecord {
  _id: number;
  /** Each batch raises it, and so conflicts with another server's batch or with an unban. */
  batches: number;
}

export const PurgeModel = defineModel<PurgeRecord>(
  'purges',
  {
    _id: field.number,
    batches: field.count,
  },
  [],
  {
    _id: { owner: 'users', fate: 'keep' },
  },
);
