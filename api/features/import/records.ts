import type { CommentRecord } from '@api/db/models/comment';
import type { PostRecord } from '@api/db/models/post';
import type { WritingRecord } from '@api/db/models/writing';

// Whole records for bulk inserts, which skip Mongoose and so its defaults.

const WRITING = {
  rev: 1,
  imageUrl: null,
  attachments: [],
  linkedPostIds: [],
  importedLikes: 0,
  credit: null,
  importKey: null,
  idempotencyKey: null,
  isHidden: false,
  deletedAt: null,
  hold: null,
  isApproved: false,
  editedAt: null,
  isEditedByStaff: false,
  revisionNumber: 1,
  revisedById: null,
  revisedAt: null,
} satisfies Partial<WritingRecord>;

const POST = {
  ...WRITING,
  acceptedCommentId: null,
  solverId: null,
  solvedAt: null,
  isReminded: false,
  duplicateOfId: null,
  isPinned: false,
  isLocked: false,
  countsRev: 1,
  threadWrites: 0,
  repliesCount: 0,
  replySequence: 0,
  lastReplyPosition: 0,
  lastReplyAuthorId: null,
  missingRanges: [],
} satisfies Partial<PostRecord>;

const REPLY = { ...WRITING, acceptedRevision: 1 } satisfies Partial<CommentRecord>;

type Without<T, Defaults> = Omit<T, keyof Defaults> & Partial<T>;

export function newPost(fields: Without<PostRecord, typeof POST>): PostRecord {
  return Object.assign({}, POST, fields);
}

export function newReply(fields: Without<CommentRecord, typeof REPLY>): CommentRecord {
  return Object.assign({}, REPLY, fields);
}
