import type { Types } from 'mongoose';
import type { NotificationType } from '@common/schemas/notifications';
import { defineModel, field } from './define';

/** Who did what, and where. Texts are made on reading, so none outlives an edit or a deletion. */
export interface Occasion {
  type: NotificationType;
  actorId: number;
  postId: number;
  commentId: number | null;
}

export interface NotificationRecord extends Omit<Occasion, 'postId'> {
  _id: number;
  userId: number;
  /** Null for a warning, and for writing that staff have erased. */
  postId: number | null;
  /** What staff wrote in a warning. */
  note?: string;
  /** Identifies what happened, so that a member is notified of it only once. */
  key: string;
  isRead: boolean;
  /** When to mail it if it is still unread; null once that is settled, or with no mail server. */
  mailAt: Date | null;
  createdAt: Date;
}

const occasionFields = {
  type: field.text,
  actorId: field.number,
  postId: field.number,
  commentId: field.numberOrNull,
};

export const NotificationModel = defineModel<NotificationRecord>(
  'notifications',
  {
    _id: field.number,
    ...occasionFields,
    userId: field.number,
    postId: field.numberOrNull,
    note: String,
    key: field.text,
    isRead: field.flag,
    mailAt: field.dateOrNull,
    createdAt: field.now,
  },
  [
    [{ key: 1, userId: 1 }, { unique: true }],
    [{ userId: 1, createdAt: -1, _id: -1, isRead: 1 }],
    [{ postId: 1, commentId: 1 }],
    [{ userId: 1, postId: 1 }, { partialFilterExpression: { isRead: false } }],
    [{ mailAt: 1 }, { partialFilterExpression: { mailAt: { $gte: new Date(0) } } }],
  ],
  {
    userId: {
      owner: 'users',
      fate: 'erase',
      isMany: true,
      exported: { as: 'notifications', fields: 'type postId commentId note isRead createdAt' },
    },
    actorId: { owner: 'users', fate: 'keep' },
    postId: { owner: 'posts', fate: 'erase', isMany: true },
    commentId: { owner: 'comments', fate: 'eraseByJob' },
  },
);

/** Watchers who are yet to hear of a post or reply: those with an id above `afterUserId`. */
export interface FanOutRecord extends Occasion {
  _id: Types.ObjectId;
  afterUserId: number;
}

export const FanOutModel = defineModel<FanOutRecord>(
  'fanouts',
  {
    ...occasionFields,
    afterUserId: field.count,
  },
  [],
  {
    actorId: { owner: 'users', fate: 'keep' },
    postId: { owner: 'posts', fate: 'erase' },
    commentId: { owner: 'comments', fate: 'erase' },
  },
);

/** Notifications that are yet to be taken back: those of a reply, or of a whole thread. */
export interface RetractionRecord {
  _id: Types.ObjectId;
  postId: number;
  commentId: number | null;
  createdAt: Date;
}

export const RetractionModel = defineModel<RetractionRecord>(
  'retractions',
  {
    postId: field.number,
    commentId: field.numberOrNull,
    createdAt: field.now,
  },
  [],
  {
    postId: { owner: 'posts', fate: 'erase' },
    commentId: { owner: 'comments', fate: 'outlive' },
  },
);
